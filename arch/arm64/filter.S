/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The filter in front of substring search: three bytes of the needle against
 * 64 positions at a time. The last 64 are flush with the end of the range.
 */
#include "asm.h"
#include "macros.inc"

start	.req	x0
len	.req	x1
needle	.req	x2
probe	.req	x3
last	.req	x4
pos	.req	x5
final	.req	x6
tmp	.req	x7

/* Drops from v0-v3 the positions whose byte at \offset is not in v\byte. */
.macro require offset, byte
	add	tmp, pos, \offset
	ldp	q4, q5, [tmp]
	ldp	q6, q7, [tmp, 32]
.irp i, 4, 5, 6, 7
	bytewise cmeq, \i, \i, \byte
.endr
	bytewise and, 0, 0, 4
	bytewise and, 1, 1, 5
	bytewise and, 2, 2, 6
	bytewise and, 3, 3, 7
.endm

	.text
	.p2align 4
SYM_FUNC_START(fcpy_filter_neon)
	ld1r	{v16.16b}, [needle]
	add	tmp, needle, probe
	ld1r	{v17.16b}, [tmp]
	add	tmp, needle, last
	ld1r	{v18.16b}, [tmp]
	mov	pos, start
	add	final, start, len
	sub	final, final, 64

1:	match64	pos, 16
	require	probe, 17
	require	last, 18
	union4	30, 0, 1, 2, 3
	any_of_v30 tmp
	cbnz	tmp, .Lcandidate
	add	pos, pos, 64
	cmp	pos, final
	b.ls	1b
	sub	tmp, pos, final
	mov	pos, final
	tbz	tmp, 6, 1b
	mov	x0, len
	ret

.Lcandidate:
	bitmap_of_v0_v3 tmp
	trailing_zeros tmp
	sub	x0, pos, start
	add	x0, x0, tmp
	ret
SYM_FUNC_END(fcpy_filter_neon)
