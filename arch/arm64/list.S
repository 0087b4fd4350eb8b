/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The bodies of lists and rectangles. Each is a loop around one copy, which is
 * inline, so that a short one costs no call. A copy's ranges are disjoint or the
 * same, so it runs forward, and its loads and stores may come in any order.
 */
#include "asm.h"
#include "batch.h"

/* x0 to x5 belong to the loops, and the rest to the copy. */
dst	.req	x6
src	.req	x7
len	.req	x8
dst_end	.req	x9
src_end	.req	x10

/* Each moves 32 bytes from \from + \at to \to + \at. */
.macro move32_gpr to, from, at
	ldp	x12, x13, [\from, \at]
	ldp	x14, x15, [\from, \at + 16]
	stp	x12, x13, [\to, \at]
	stp	x14, x15, [\to, \at + 16]
.endm

.macro move32_neon to, from, at
	ldp	q0, q1, [\from, \at]
	stp	q0, q1, [\to, \at]
.endm

/* The first and the last \width bytes, through the registers \a and \b */
.macro move_ends a, b, width
	ldr	\a, [src]
	ldr	\b, [src_end, -\width]
	str	\a, [dst]
	str	\b, [dst_end, -\width]
.endm

/*
 * Copies len bytes from src to dst, and goes on to \next. If there is a \long, a copy of
 * over a chunk goes there instead, to be made again from its start.
 */
.macro copy_one tier, next, long
	add	src_end, src, len
	add	dst_end, dst, len
	cmp	len, 32
	b.hi	.Lover32\@
	cmp	len, 16
	b.lo	.Lunder16\@
	ldp	x12, x13, [src]
	ldp	x14, x15, [src_end, -16]
	stp	x12, x13, [dst]
	stp	x14, x15, [dst_end, -16]
	b	\next

.Lunder16\@:
	tbz	len, 3, .Lunder8\@
	move_ends x12, x13, 8
	b	\next

.Lunder8\@:
	tbz	len, 2, .Lunder4\@
	move_ends w12, w13, 4
	b	\next

.Lunder4\@:
	cbz	len, \next
	lsr	len, len, 1
	ldrb	w12, [src]
	ldrb	w13, [src, len]
	ldrb	w14, [src_end, -1]
	strb	w12, [dst]
	strb	w13, [dst, len]
	strb	w14, [dst_end, -1]
	b	\next

.Lover32\@:
	move32_\tier dst, src, 0
	cmp	len, 64
	b.ls	.Llast32\@
	cmp	len, 128
	b.ls	.L65_to_128\@
	.ifnb \long
	cmp	len, FCPY_CHUNK
	b.hi	\long
	.endif

	/* The loop stores to multiples of 16; the first 32 bytes cover what that skips. */
	and	x12, dst, 15
	sub	dst, dst, x12
	sub	src, src, x12
	sub	len, dst_end, 32 + 64
.Lnext64\@:
	move32_\tier dst, src, 32
	move32_\tier dst, src, 64
	add	dst, dst, 64
	add	src, src, 64
	cmp	dst, len
	b.lo	.Lnext64\@
	b	.Llast64\@

.L65_to_128\@:
	move32_\tier dst, src, 32
.Llast64\@:
	move32_\tier dst_end, src_end, -64
.Llast32\@:
	move32_\tier dst_end, src_end, -32
.endm

/*
 * A prefetch takes a slot of the load and store units, which a copy in the cache needs for
 * itself. So a list prefetches only the start of a later source: a store does not wait for
 * its line. Rows lie at one stride, and are left to the CPU's own prefetcher.
 */

/* entry and room are also the result. */
entry	.req	x0
room	.req	x1
list_end .req	x2
last_ahead .req	x3

/* Only a body for a section \has_room to count. */
.macro list_body name, tier, has_room
	.p2align 4
SYM_FUNC_START(fcpy_list_\name)
	mov	list_end, x1
	sub	last_ahead, x1, FCPY_AHEAD * FCPY_COPY_SIZE
	.if \has_room
	mov	room, x5
	.endif
.Lentry\@:
	ldp	dst, src, [entry, FCPY_COPY_DST]
	ldr	len, [entry, FCPY_COPY_N]
	cmp	entry, last_ahead
	b.hs	.Lprefetched\@
	ldr	x12, [entry, FCPY_AHEAD * FCPY_COPY_SIZE + FCPY_COPY_SRC]
	prfm	pldl1keep, [x12]
.Lprefetched\@:
	.if \has_room
	add	x12, len, FCPY_COPY_COST
	subs	x12, room, x12
	b.lo	.Lstop\@
	mov	room, x12
	copy_one \tier, .Lnext\@
	.else
	copy_one \tier, .Lnext\@, .Llong\@
	.endif
.Lnext\@:
	add	entry, entry, FCPY_COPY_SIZE
	cmp	entry, list_end
	b.lo	.Lentry\@
.Lstop\@:
	ret

	.if !\has_room
.Llong\@:
	b	fcpy_list_long
	.endif
SYM_FUNC_END(fcpy_list_\name)
.endm

rect	.req	x0
width	.req	x0
rows	.req	x1
row_dst	.req	x2
row_src	.req	x3
dst_pitch .req	x4
src_pitch .req	x5

.macro rect_body tier
	.p2align 4
SYM_FUNC_START(fcpy_rect_\tier)
	ldp	row_dst, dst_pitch, [rect, FCPY_RECT_DST]
	ldp	row_src, src_pitch, [rect, FCPY_RECT_SRC]
	ldr	width, [rect, FCPY_RECT_WIDTH]
.Lrow\@:
	mov	dst, row_dst
	mov	src, row_src
	mov	len, width
	copy_one \tier, .Lnext\@
.Lnext\@:
	add	row_dst, row_dst, dst_pitch
	add	row_src, row_src, src_pitch
	subs	rows, rows, 1
	b.ne	.Lrow\@
	ret
SYM_FUNC_END(fcpy_rect_\tier)
.endm

	.text
	list_body registers, gpr, 0
	list_body neon, neon, 1
	rect_body gpr
	rect_body neon
