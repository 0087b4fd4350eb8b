/* SPDX-License-Identifier: GPL-2.0-only */
/* Non-temporal fills of whole cache lines. STNP is only a hint, which a core may ignore. */
#include "asm.h"

dst	.req	x0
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
