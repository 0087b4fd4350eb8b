/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * count_byte.
 *
 * A match compares as -1, which is subtracted from a counter for that byte of
 * the 64. The counters are summed before they can overflow.
 */
#include "asm.h"
#include "macros.inc"

pos	.req	x0
byte	.req	w1
len	.req	x2
blocks	.req	x3
round	.req	x4
tmp	.req	x5

#define ROUND_MAX	255

	.text
	.p2align 4
SYM_FUNC_START(fcpy_count_byte_neon)
	dup	v16.16b, byte
	movi	v17.4s, 0
	lsr	blocks, len, 6

.Lround:
	mov	round, ROUND_MAX
	cmp	blocks, round
	csel	round, blocks, round, lo
	sub	blocks, blocks, round
.irp reg, v4.16b, v5.16b, v6.16b, v7.16b
	movi	\reg, 0
.endr
1:	match64	pos, 16
	bytewise sub, 4, 4, 0
	bytewise sub, 5, 5, 1
	bytewise sub, 6, 6, 2
	bytewise sub, 7, 7, 3
	add	pos, pos, 64
	subs	round, round, 1
	b.ne	1b

	uaddlp	v4.8h, v4.16b
.irp reg, v5.16b, v6.16b, v7.16b
	uadalp	v4.8h, \reg
.endr
	uadalp	v17.4s, v4.8h
	cbnz	blocks, .Lround

	/* Of the last 64 bytes, all but the top len % 64 are counted already. */
	ands	len, len, 63
	b.eq	.Lsum
	sub	len, len, 64
	add	pos, pos, len
	match64	pos, 16
	bitmap_of_v0_v3 tmp
	neg	len, len
	lsr	tmp, tmp, len
	fmov	d0, tmp
	cnt	v0.16b, v0.16b
	uaddlp	v0.8h, v0.16b
	uadalp	v17.4s, v0.8h
.Lsum:
	addv	s17, v17.4s
	fmov	w0, s17
	ret
SYM_FUNC_END(fcpy_count_byte_neon)
