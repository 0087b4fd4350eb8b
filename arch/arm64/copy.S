/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memmove and memcpy, which are one routine.
 *
 * Below 128 bytes everything is loaded, from both ends of the range, before
 * anything is stored, so overlap needs no test.
 *
 * A body holds the first and last 16 bytes in registers, moves the aligned
 * 16-byte units of the destination that lie between them, in the direction
 * that overlap demands, and stores the two ends last. No unit moves twice:
 * these loops are bound by loads and stores, not by branches.
 */
#include "asm.h"
#include "macros.inc"

dst	.req	x0
src	.req	x1
len	.req	x2
to	.req	x3
src_end	.req	x4
dst_end	.req	x5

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
	cmp_long_from len, FC_COPY, x6
	b.lo	.Lmove_gpr
	b	fc_memmove_long
ENTRY_END(memmove)
SYM_FUNC_ALIAS(FC_ENTRY(memcpy), FC_ENTRY(memmove))

/* Each moves the bytes at \at from src and to, loading all of them first. */
.macro move16 at
	ldp	x6, x7, [src, \at]
	stp	x6, x7, [to, \at]
.endm

.macro move32 at
	ldp	x6, x7, [src, \at]
	ldp	x8, x9, [src, \at + 16]
	stp	x6, x7, [to, \at]
	stp	x8, x9, [to, \at + 16]
.endm

/* These two first step both pointers by \step. */
.macro move64_gpr step
	ldp	x6, x7, [src, \step]!
	ldp	x8, x9, [src, 16]
	ldp	x10, x11, [src, 32]
	ldp	x12, x13, [src, 48]
	stp	x6, x7, [to, \step]!
	stp	x8, x9, [to, 16]
	stp	x10, x11, [to, 32]
	stp	x12, x13, [to, 48]
.endm

.macro move64_neon step
	add	src, src, \step
	add	to, to, \step
	ld1	{v0.16b-v3.16b}, [src]
	st1	{v0.16b-v3.16b}, [to]
.endm

/*
 * Moves the whole 16-byte units of 64 + len bytes, where len may be negative:
 * upwards from 64 bytes above the pointers, or downwards from the pointers.
 */
.macro move_units tier, step
	b.lo	2f
1:	move64_\tier \step
	subs	len, len, 64
	b.hs	1b
2:	tbz	len, 5, 3f
.if \step > 0
	move32	64
	add	src, src, 32
	add	to, to, 32
.else
	move32	-32
	sub	src, src, 32
	sub	to, to, 32
.endif
3:	tbz	len, 4, 4f
.if \step > 0
	move16	64
.else
	move16	-16
.endif
4:	stp	x14, x15, [dst]
	stp	x16, x17, [dst_end, -16]
	ret
.endm

.macro memmove_body tier
	.p2align 4
SYM_FUNC_START(fc_memmove_\tier)
	add	src_end, src, len
	add	dst_end, dst, len
.Lmove_\tier:
	ldp	x14, x15, [src]
	ldp	x16, x17, [src_end, -16]
	sub	x6, dst, src
	cmp	x6, len
	b.lo	.Ldownwards_\tier

	/* From the first boundary above dst to the last byte, exclusive. */
	and	to, dst, -16
	sub	len, dst_end, to
	sub	to, to, 64 - 16
	sub	src, to, x6
	subs	len, len, 16 + 1 + 64
	move_units \tier, 64

.Ldownwards_\tier:
	cbz	x6, .Lmoved
	/* From the last boundary below dst_end to the first byte, exclusive. */
	sub	to, dst_end, 1
	and	to, to, -16
	sub	src, to, x6
	sub	len, to, dst
	subs	len, len, 1 + 64
	move_units \tier, -64
SYM_FUNC_END(fc_memmove_\tier)
.endm

	memmove_body gpr
	memmove_body neon
