/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memmove and memcpy, which are one routine.
 *
 * Up to 128 bytes everything is loaded, from both ends of the range, before
 * anything is stored, so overlap needs no test.
 *
 * A body holds the first and last 16 bytes in registers, moves the aligned
 * 16-byte units of the destination that lie between them, in the direction
 * that overlap demands, and stores the two ends last. The rest after a loop
 * goes unit by unit, as loads and stores are the limit here, not branches.
 */
#include "asm.h"
#include "macros.inc"

dst	.req	x0
src	.req	x1
len	.req	x2
to	.req	x3
src_end	.req	x4
dst_end	.req	x5
limit	.req	x10

/*
 * Shorter moves ignore the thresholds. No section could pay for one, and
 * reading a threshold would add up to a tenth to its loads.
 */
#define LONG_PATH_MIN	512

	.text
	.p2align 6
ENTRY_START(memmove)
	add	src_end, src, len
	add	dst_end, dst, len
	cmp	len, 16
	b.hi	.Lover16
	cmp	len, 8
	b.lo	.Lunder8
	ldr	x6, [src]
	ldr	x7, [src_end, -8]
	str	x6, [dst]
	str	x7, [dst_end, -8]
	ret

.Lunder8:
	tbz	len, 2, .Lunder4
	ldr	w6, [src]
	ldr	w7, [src_end, -4]
	str	w6, [dst]
	str	w7, [dst_end, -4]
	ret

.Lunder4:
	cbz	len, .Lmoved
	ldrb	w7, [src_end, -1]
	tbz	len, 1, .Llast_byte
	ldrh	w6, [src]
	strh	w6, [dst]
.Llast_byte:
	strb	w7, [dst_end, -1]
.Lmoved:
	ret

	.p2align 4
.Lover16:
	cmp	len, 64
	b.hi	.Lover64
	ldp	x6, x7, [src]
	ldp	x8, x9, [src_end, -16]
	cmp	len, 32
	b.hi	.Lover32
	stp	x6, x7, [dst]
	stp	x8, x9, [dst_end, -16]
	ret

.Lover32:
	ldp	x10, x11, [src, 16]
	ldp	x12, x13, [src_end, -32]
	stp	x6, x7, [dst]
	stp	x10, x11, [dst, 16]
	stp	x12, x13, [dst_end, -32]
	stp	x8, x9, [dst_end, -16]
	ret

	.p2align 4
.Lover64:
	cmp	len, 128
	b.hi	.Lover128
	ldp	x6, x7, [src]
	ldp	x8, x9, [src, 16]
	ldp	x10, x11, [src, 32]
	ldp	x12, x13, [src_end, -48]
	ldp	x14, x15, [src_end, -32]
	ldp	x16, x17, [src_end, -16]
	cmp	len, 96
	b.ls	.Lstore_ends
	/* Only the source pointers and the length are left to load into. */
	ldp	x2, x3, [src, 48]
	ldp	x1, x4, [src_end, -64]
	stp	x2, x3, [dst, 48]
	stp	x1, x4, [dst_end, -64]
.Lstore_ends:
	stp	x6, x7, [dst]
	stp	x8, x9, [dst, 16]
	stp	x10, x11, [dst, 32]
	stp	x12, x13, [dst_end, -48]
	stp	x14, x15, [dst_end, -32]
	stp	x16, x17, [dst_end, -16]
	ret

.Lover128:
	cmp	len, LONG_PATH_MIN
	b.lo	.Lmove_gpr
	cmp	dst, src
	b.eq	.Lmoved
	cmp_long_from len, FCPY_COPY_REGISTERS_BELOW, x6
	b.lo	.Lmove_gpr
	b	fcpy_memmove_long
ENTRY_END(memmove)
SYM_FUNC_ALIAS(FCPY_ENTRY(memcpy), FCPY_ENTRY(memmove))

/*
 * Moves the \first-th unit from the pointers, and perhaps the next. \dir is 1
 * for upwards and -1 for downwards; \step is "!" to leave them at the last.
 */
.macro move16 dir, first
	ldp	x6, x7, [src, \dir * 16 * \first]
	stp	x6, x7, [to, \dir * 16 * \first]
.endm

.macro move32 dir, first, step
	ldp	x6, x7, [src, \dir * 16 * \first]
	ldp	x8, x9, [src, \dir * 16 * (\first + 1)]\step
	stp	x6, x7, [to, \dir * 16 * \first]
	stp	x8, x9, [to, \dir * 16 * (\first + 1)]\step
.endm

.macro move64_gpr dir
	move32	\dir, 1
	move32	\dir, 3, !
.endm

/* LD1 and ST1 take no offset, but the N1 stores twice as fast as with STP. */
.macro move64_neon dir
	add	src, src, \dir * 64
	add	to, to, \dir * 64
.if \dir > 0
	sub	x6, src, 48
	sub	x7, to, 48
	ld1	{v0.16b-v3.16b}, [x6]
	st1	{v0.16b-v3.16b}, [x7]
.else
	ld1	{v0.16b-v3.16b}, [src]
	st1	{v0.16b-v3.16b}, [to]
.endif
.endm

/* Moves the \nth unit if len has one more, and then stores the ends. */
.macro finish dir, nth
	tbz	len, 4, 9f
	move16	\dir, \nth
9:	stp	x14, x15, [dst]
	stp	x16, x17, [dst_end, -16]
	ret
.endm

/*
 * Moves 64 bytes at a time until the pointers pass the limit. The low bits of
 * the distance to it then tell how many units are left.
 */
.macro move_units tier, dir
1:	move64_\tier \dir
.if \dir > 0
	subs	len, limit, to
.else
	subs	len, to, limit
.endif
	b.hs	1b
	tbnz	len, 5, 2f
	finish	\dir, 1
2:	move32	\dir, 1
	finish	\dir, 3
.endm

.macro memmove_body tier
	.p2align 4
SYM_FUNC_START(fcpy_memmove_\tier)
	add	src_end, src, len
	add	dst_end, dst, len
	cmp	len, 128
	b.ls	.Lover16
.Lmove_\tier:
	ldp	x14, x15, [src]
	ldp	x16, x17, [src_end, -16]
	sub	x6, dst, src
	cmp	x6, len
	b.lo	.Ldownwards_\tier

	/* From the first boundary above dst to the last byte, exclusive */
	and	to, dst, -16
	sub	src, to, x6
	sub	limit, dst_end, 16 + 1 + 64
	move_units \tier, 1

.Ldownwards_\tier:
	/* From the last boundary in the range to the first byte, exclusive */
	and	to, dst_end, -16
	sub	src, to, x6
	add	limit, dst, 1 + 64
	move_units \tier, -1
SYM_FUNC_END(fcpy_memmove_\tier)
.endm

	memmove_body gpr
	memmove_body neon
