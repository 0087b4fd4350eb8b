/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memset.
 *
 * Up to 128 bytes take overlapping stores from both ends. A body stores the
 * first and last 16 bytes and the aligned units between them. Zeroes go
 * through DC ZVA, which does not fetch the cache lines that it replaces.
 */
#include "asm.h"
#include "macros.inc"

dst	.req	x0
val	.req	x1
valw	.req	w1
len	.req	x2
to	.req	x3
dst_end	.req	x4
block	.req	x5
limit	.req	x6
mask	.req	x7

#define FLAG_C	2

/* Fills val with its low byte. */
.macro broadcast
	and	valw, valw, 0xff
	orr	valw, valw, valw, lsl 8
	orr	valw, valw, valw, lsl 16
	orr	val, val, val, lsl 32
.endm

/* Stores \units times 16 bytes at \base + \at. */
.macro fill base, at, units
	stp	val, val, [\base, \at]
.if \units > 1
	fill	\base, (\at + 16), (\units - 1)
.endif
.endm

	.text
	.p2align 6
ENTRY_START(memset)
	add	dst_end, dst, len
	cmp	len, 4
	b.lo	.Lunder4
	broadcast
	cmp	len, 16
	b.hi	.Lover16
	cmp	len, 8
	b.lo	.Lunder8
	str	val, [dst]
	str	val, [dst_end, -8]
	ret

.Lunder8:
	str	valw, [dst]
	str	valw, [dst_end, -4]
	ret

.Lunder4:
	cbz	len, .Lfilled
	lsr	len, len, 1
	strb	valw, [dst]
	strb	valw, [dst, len]
	strb	valw, [dst_end, -1]
.Lfilled:
	ret

	.p2align 4
.Lover16:
	cmp	len, 128
	b.hi	.Lover128
	fill	dst, 0, 1
	fill	dst_end, -16, 1
	cmp	len, 32
	b.ls	.Lfilled
	fill	dst, 16, 1
	fill	dst_end, -32, 1
	cmp	len, 64
	b.ls	.Lfilled
	fill	dst, 32, 1
	fill	dst_end, -48, 1
	cmp	len, 96
	b.ls	.Lfilled
	fill	dst, 48, 1
	fill	dst_end, -64, 1
	ret

.Lover128:
	cmp_long_from len, FCPY_FILL_REGISTERS_BELOW, limit
	b.lo	.Lfill_gpr
	b	fcpy_memset_long
ENTRY_END(memset)

/* Each fills 64 bytes from to + 16, and steps past them. */
.macro fill64_gpr
	fill	to, 16, 3
	stp	val, val, [to, 64]!
.endm

.macro fill64_neon
	stp	q0, q0, [to, 16]
	stp	q0, q0, [to, 48]
	add	to, to, 64
.endm

.macro memset_body tier
	.p2align 4
SYM_FUNC_START(fcpy_memset_\tier)
	add	dst_end, dst, len
	broadcast
.Lfill_\tier:
	cbz	val, zero_blocks
.Lstores_\tier:
.ifc \tier, neon
	dup	v0.2d, val
.endif
	fill	dst, 0, 1
	and	to, dst, -16
	sub	len, dst_end, to
	subs	len, len, 16 + 1 + 64
	b.lo	2f
1:	fill64_\tier
	subs	len, len, 64
	b.hs	1b
2:	tbz	len, 5, 3f
	fill	to, 16, 1
	stp	val, val, [to, 32]!
3:	tbz	len, 4, 4f
	fill	to, 16, 1
4:	fill	dst_end, -16, 1
	ret
SYM_FUNC_END(fcpy_memset_\tier)
.endm

	memset_body gpr
	memset_body neon

/* Zeroes from dst to dst_end; val is 0. */
SYM_FUNC_START_LOCAL(zero_blocks)
	/* Bits 0-3 are log2 of the block's words; bit 4 forbids DC ZVA. */
	mrs	limit, dczid_el0
	and	limit, limit, 0x1f
	sub	limit, limit, 4
	mov	block, 64
	lsl	block, block, limit
	cmp	len, block, lsl 1
	ccmp	limit, 16 - 4, FLAG_C, hs
	b.hs	.Lstores_gpr

	/* The range holds a whole block, which the stores may run into. */
	sub	mask, block, 1
	mov	to, dst
	tst	dst, mask
	b.eq	2f
	orr	limit, dst, mask
1:	fill	to, 0, 4
	add	to, to, 64
	cmp	to, limit
	b.ls	1b
	add	to, limit, 1

2:	bic	limit, dst_end, mask
3:	dc	zva, to
	add	to, to, block
	cmp	to, limit
	b.ne	3b

	subs	len, dst_end, limit
	b.eq	5f
4:	stp	val, val, [dst_end, -64]!
	fill	dst_end, 16, 3
	subs	len, len, 64
	b.hi	4b
5:	ret
SYM_FUNC_END(zero_blocks)
