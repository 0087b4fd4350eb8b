/* SPDX-License-Identifier: GPL-2.0-only */
/* Non-temporal stores of whole cache lines. STNP is only a hint, which a core may ignore. */
#include "asm.h"

dst	.req	x0
src	.req	x1
val	.req	x1
valw	.req	w1
len	.req	x2

.macro next_line
	add	dst, dst, FCPY_LINE
	subs	len, len, FCPY_LINE
	b.ne	1b
	ret
.endm

	.text
	.p2align 4
SYM_FUNC_START(fcpy_copy_lines_gpr)
1:	ldp	x4, x5, [src]
	ldp	x6, x7, [src, 16]
	ldp	x8, x9, [src, 32]
	ldp	x10, x11, [src, 48]
	add	src, src, FCPY_LINE
	stnp	x4, x5, [dst]
	stnp	x6, x7, [dst, 16]
	stnp	x8, x9, [dst, 32]
	stnp	x10, x11, [dst, 48]
	next_line
SYM_FUNC_END(fcpy_copy_lines_gpr)

	.p2align 4
SYM_FUNC_START(fcpy_copy_lines_neon)
1:	ldp	q0, q1, [src]
	ldp	q2, q3, [src, 32]
	add	src, src, FCPY_LINE
	stnp	q0, q1, [dst]
	stnp	q2, q3, [dst, 32]
	next_line
SYM_FUNC_END(fcpy_copy_lines_neon)

	.p2align 4
SYM_FUNC_START(fcpy_fill_lines_gpr)
	and	valw, valw, 0xff
	mov	x3, 0x0101010101010101
	mul	val, val, x3
1:
.irp offset, 0, 16, 32, 48
	stnp	val, val, [dst, \offset]
.endr
	next_line
SYM_FUNC_END(fcpy_fill_lines_gpr)

	.p2align 4
SYM_FUNC_START(fcpy_fill_lines_neon)
	dup	v0.16b, valw
1:	stnp	q0, q0, [dst]
	stnp	q0, q0, [dst, 32]
	next_line
SYM_FUNC_END(fcpy_fill_lines_neon)
