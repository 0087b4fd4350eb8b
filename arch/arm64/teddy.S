/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Teddy, the vector filter of small sets; see teddy.h. It takes 64 positions at a time,
 * and the last 64 are flush with the end of the range.
 */
#include "asm.h"
#include "macros.inc"
#include "teddy.h"

start	.req	x0
len	.req	x1
tables	.req	x2
pos	.req	x3
final	.req	x4
tmp	.req	x5

/* The tables are in v16 to v23, and v24 is 0x0f in each byte. */

/* Into vector \out, the bits that survive for the 16 bytes at \at */
.macro look_up out, at, low, high
	ldur	q5, [pos, \at]
	ushr	v6.16b, v5.16b, 4
	bytewise and, 5, 5, 24
	tbl	v6.16b, {v\high\().16b}, v6.16b
	tbl	v5.16b, {v\low\().16b}, v5.16b
	bytewise and, \out, 5, 6
.endm

.macro require out, at, low, high
	look_up	4, \at, \low, \high
	bytewise and, \out, \out, 4
.endm

	.text
	.p2align 4
SYM_FUNC_START(fcpy_teddy_neon)
	ld1	{v16.16b-v19.16b}, [tables], 64
	ld1	{v20.16b-v23.16b}, [tables]
	movi	v24.16b, 0x0f
	mov	pos, start
	add	final, start, len
	sub	final, final, 64

1:
.irp i, 0, 1, 2, 3
	look_up	\i, (16 * \i), 16, 17
	require	\i, (16 * \i + 1), 18, 19
	require	\i, (16 * \i + 2), 20, 21
	require	\i, (16 * \i + 3), 22, 23
.endr
	union4	30, 0, 1, 2, 3
	any_of_v30 tmp
	cbnz	tmp, .Lpassed
	next64	pos, final, tmp, 1b
	mov	x0, len
	ret

.Lpassed:
	first_nonzero_of_v0_v3 tmp
	sub	x0, pos, start
	add	x0, x0, tmp
	ret
SYM_FUNC_END(fcpy_teddy_neon)
