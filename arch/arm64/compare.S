/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memcmp, equal, and the bodies that find where two ranges differ.
 *
 * Both compare from the front, and end with loads that are flush with the end
 * of the range and overlap bytes known to be equal. Byte-reversed, the first
 * two words that differ are in the order of their first bytes that differ.
 */
#include "asm.h"
#include "macros.inc"

left	.req	x0
right	.req	x1
len	.req	x2
tmp	.req	x3
left0	.req	x4
left0w	.req	w4
left1	.req	x5
left1w	.req	w5
left2	.req	x6
left3	.req	x7
right0	.req	x8
right0w	.req	w8
right1	.req	x9
right1w	.req	w9
right2	.req	x10
right3	.req	x11

/* Sets "ne" if words 0 and 1 of the two sides differ. */
.macro cmp_words
	cmp	left0, right0
	ccmp	left1, right1, 0, eq
.endm

.macro advance bytes
	add	left, left, \bytes
	add	right, right, \bytes
.endm

.macro load16 at
	ldp	left0, left1, [left, \at]
	ldp	right0, right1, [right, \at]
.endm

/* These two return the answer for words 0 and 1, the last that matter. */
.macro answer_memcmp
	cmp	left0, right0
	csel	left0, left0, left1, ne
	csel	right0, right0, right1, ne
	answer_word_memcmp
.endm

.macro answer_equal
	cmp_words
	cset	w0, eq
	ret
.endm

/* The same for word 0 alone */
.macro answer_word_memcmp
	rev	left0, left0
	rev	right0, right0
	cmp	left0, right0
	cset	w0, ne
	cneg	w0, w0, lo
	ret
.endm

.macro answer_word_equal
	cmp	left0, right0
	cset	w0, eq
	ret
.endm

/* The same for a word 0 of up to three bytes, the first of them highest */
.macro difference_memcmp
	sub	w0, left0w, right0w
	ret
.endm

.macro difference_equal
	answer_word_equal
.endm

/* The entry of \name, whose loop at .Lalign_\name needs 16 equal bytes. */
.macro compare_entry name
	cmp	len, 16
	b.hi	.Lover16_\name
	cmp	len, 4
	b.lo	.Lunder4_\name
	subs	tmp, len, 8
	b.lo	.Lunder8_\name
	ldr	left0, [left]
	ldr	right0, [right]
	ldr	left1, [left, tmp]
	ldr	right1, [right, tmp]
.Lanswer_\name:
	answer_\name

.Lunder8_\name:
	sub	tmp, len, 4
	ldr	left0w, [left]
	ldr	right0w, [right]
	ldr	left1w, [left, tmp]
	ldr	right1w, [right, tmp]
	orr	left0, left0, left1, lsl 32
	orr	right0, right0, right1, lsl 32
.Lanswer_word_\name:
	answer_word_\name

.Lunder4_\name:
	tbz	len, 1, .Lunder2_\name
	sub	tmp, len, 1
	ldrh	left0w, [left]
	ldrh	right0w, [right]
	ldrb	left1w, [left, tmp]
	ldrb	right1w, [right, tmp]
	rev16	left0w, left0w
	rev16	right0w, right0w
	orr	left0w, left1w, left0w, lsl 8
	orr	right0w, right1w, right0w, lsl 8
	difference_\name

.Lunder2_\name:
	mov	left0w, 0
	mov	right0w, 0
	cbz	len, 1f
	ldrb	left0w, [left]
	ldrb	right0w, [right]
1:	difference_\name

	.p2align 4
.Lover16_\name:
	load16	0
	cmp	left0, right0
	b.ne	.Lanswer_word_\name
	cmp	left1, right1
	b.ne	.Lanswer_\name
	cmp	len, 32
	b.hi	.Lover32_\name
	advance	len
	load16	-16
	answer_\name

.Lover32_\name:
	cmp	len, FCPY_THRESHOLD_MIN
	b.ls	.Lloop_\name
	load16	16
	cmp_words
	b.ne	.Lanswer_\name
	cmp_long_from len, FCPY_COMPARE_LONG_FROM, tmp
	b.hs	.Llong_\name
	advance	16
	sub	len, len, 16
.Lalign_\name:
	and	tmp, left, 15
	sub	left, left, tmp
	sub	right, right, tmp
	add	len, len, tmp

	/* Always, the 16 bytes at the pointers are done, and more are left. */
.Lloop_\name:
	subs	len, len, 16 + 32
	b.ls	2f
1:	load16	16
	ldp	left2, left3, [left, 32]!
	ldp	right2, right3, [right, 32]!
	cmp_words
	ccmp	left2, right2, 0, eq
	ccmp	left3, right3, 0, eq
	b.ne	4f
	subs	len, len, 32
	b.hi	1b

	/* len + 32 bytes are left, 1 to 32. */
2:	cmn	len, 16
	b.le	3f
	load16	16
	cmp_words
	b.ne	.Lanswer_\name
3:	advance	len
	load16	32
	answer_\name

4:	cmp_words
	b.ne	.Lanswer_\name
	mov	left0, left2		/* not loaded again: they might have changed */
	mov	left1, left3
	mov	right0, right2
	mov	right1, right3
	b	.Lanswer_\name

.Llong_\name:
	b	fcpy_\name\()_long
.endm

	.text
	.p2align 6
ENTRY_START(equal)
	compare_entry equal
ENTRY_END(equal)

	.p2align 6
ENTRY_START(memcmp)
	compare_entry memcmp
ENTRY_END(memcmp)

SYM_FUNC_START(fcpy_memcmp_gpr)
	load16	0
	cmp_words
	b.eq	.Lalign_memcmp
	b	.Lanswer_memcmp
SYM_FUNC_END(fcpy_memcmp_gpr)

/* Leaves the exclusive or of the 64 bytes at \at in the four vectors. */
.macro differences at, a, b, c, d
	ldp	q\a, q\b, [left, \at]
	ldp	q16, q17, [right, \at]
	ldp	q\c, q\d, [left, \at + 32]
	ldp	q18, q19, [right, \at + 32]
	bytewise eor, \a, \a, 16
	bytewise eor, \b, \b, 17
	bytewise eor, \c, \c, 18
	bytewise eor, \d, \d, 19
.endm

.macro branch_if_64_differ target
	differences 0, 0, 1, 2, 3
	union4	30, 0, 1, 2, 3
	any_of_v30 tmp
	cbnz	tmp, \target
.endm

/*
 * The main loop only learns that its 128 bytes differ somewhere, and leaves
 * them to the loop over 64 that also takes the rest.
 */
	.p2align 4
SYM_FUNC_START(fcpy_mismatch_neon)
	branch_if_64_differ .Llocate
	and	tmp, left, 15
	mov	left0, 64
	sub	tmp, left0, tmp
	advance	tmp
	sub	len, len, tmp
	subs	len, len, 128
	b.lo	2f
1:	differences 0, 0, 1, 2, 3
	differences 64, 4, 5, 6, 7
	union4	0, 0, 1, 2, 3
	union4	4, 4, 5, 6, 7
	bytewise orr, 30, 0, 4
	any_of_v30 tmp
	cbnz	tmp, 2f
	advance	128
	subs	len, len, 128
	b.hs	1b
2:	adds	len, len, 128
	b.eq	.Lsame

3:	subs	len, len, 64
	b.ls	4f
	branch_if_64_differ .Llocate
	advance	64
	b	3b
4:	advance	len
	branch_if_64_differ .Llocate
.Lsame:
	mov	x0, 0
	ret

.Llocate:
	first_nonzero_of_v0_v3 tmp
	add	x0, left, tmp
	ret
SYM_FUNC_END(fcpy_mismatch_neon)
