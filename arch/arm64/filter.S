/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The filter in front of substring search: three bytes of the needle against
 * 64 positions at a time. The last 64 are flush with the end of the range.
 */
#include "asm.h"
#include "macros.inc"
#include "probes.h"

start	.req	x0
len	.req	x1
probes	.req	x2
first	.req	x3
second	.req	x4
pos	.req	x5
final	.req	x6
tmp	.req	x7
third	.req	x8

/* The bits in which the 64 bytes at \offset differ from v\byte, into four vectors */
.macro differences offset, byte, a, b, c, d
	add	tmp, pos, \offset
	ldp	q\a, q\b, [tmp]
	ldp	q\c, q\d, [tmp, 32]
.irp i, \a, \b, \c, \d
	bytewise eor, \i, \i, \byte
.endr
.endm

/* Adds them to v0-v3. */
.macro require offset, byte
	differences \offset, \byte, 4, 5, 6, 7
	bytewise orr, 0, 0, 4
	bytewise orr, 1, 1, 5
	bytewise orr, 2, 2, 6
	bytewise orr, 3, 3, 7
.endm

	.text
	.p2align 4
SYM_FUNC_START(fcpy_filter_neon)
	ld4r	{v16.2d, v17.2d, v18.2d, v19.2d}, [probes]	/* the bytes, and keep */
	ldp	first, second, [probes, FCPY_PROBES_AT(0)]
	ldr	third, [probes, FCPY_PROBES_AT(2)]
	mov	pos, start
	add	final, start, len
	sub	final, final, 64

1:	differences first, 16, 0, 1, 2, 3
	require	second, 17
	require	third, 18
.irp i, 0, 1, 2, 3
	bytewise cmtst, \i, \i, 19
.endr
	bytewise and, 30, 0, 1
	bytewise and, 31, 2, 3
	bytewise and, 30, 30, 31
	uminp	v30.16b, v30.16b, v30.16b
	fmov	tmp, d30
	cmn	tmp, 1
	b.ne	.Lcandidate
	next64	pos, final, tmp, 1b
	mov	x0, len
	ret

.Lcandidate:
	bitmap_of_v0_v3 tmp
	mvn	tmp, tmp
	trailing_zeros tmp
	sub	x0, pos, start
	add	x0, x0, tmp
	ret
SYM_FUNC_END(fcpy_filter_neon)
