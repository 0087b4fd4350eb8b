/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memchr and memchr_inv, from the same macros.
 *
 * A word is turned into "hits", whose lowest set bit lies in the first byte
 * that the search wants. Every search ends with loads that are flush with the
 * end of the range, and overlap bytes known to have no hit.
 *
 * memchr's length may reach beyond the object, or wrap, so the loops count
 * bytes and never compare pointers. After its first bytes, a body looks at one
 * aligned block at a time, and no such block spans two pages.
 */
#include "asm.h"
#include "macros.inc"

pos	.req	x0
pattern	.req	x1
byte	.req	w1
len	.req	x2
ones	.req	x3
tmp	.req	x4
hits0	.req	x6
hits0w	.req	w6
hits1	.req	x7
hits1w	.req	w7
hits2	.req	x8
hits3	.req	x9
any	.req	x10

#define LOW_BITS	0x0101010101010101
#define HIGH_BITS	0x8080808080808080

/*
 * Only the top bit of each byte counts. The borrow out of a matching byte can
 * mark the byte above it, but never one below.
 */
.macro hits_memchr word
	eor	\word, \word, pattern
	sub	tmp, \word, ones
	bic	\word, tmp, \word
.endm

.macro hits_memchr_inv word
	eor	\word, \word, pattern
.endm

/* Clears the bits that do not count, and sets "ne" if any is left. */
.macro test_memchr word
	ands	\word, \word, HIGH_BITS
.endm

.macro test_memchr_inv word
	cmp	\word, 0
.endm

/* Sets "ne" if the 16 bytes at \at have a hit. */
.macro scan16 name, at
	ldp	hits0, hits1, [pos, \at]
	hits_\name hits0
	hits_\name hits1
	orr	any, hits0, hits1
	test_\name any
.endm

.macro prepare
	and	byte, byte, 0xff
	mov	ones, LOW_BITS
	mul	pattern, pattern, ones
.endm

/* Returns the first hit of hits0, at pos, or else of hits1, at pos + \gap. */
.macro answer name, gap
	add	tmp, pos, \gap
	test_\name hits0
	csel	hits0, hits0, hits1, ne
	csel	pos, pos, tmp, ne
	answer_word \name
.endm

.macro answer_word name
	test_\name hits0
	trailing_zeros hits0
	add	pos, pos, hits0, lsr 3
	csel	pos, pos, xzr, ne
	ret
.endm

/* \wanted is the condition of a comparison with the byte that ends a search. */
.macro search_entry name, wanted, long_from
	cmp	len, 4
	b.lo	.Lunder4_\name
	prepare
	cmp	len, 16
	b.hi	.Lover16_\name
	subs	any, len, 8
	b.lo	.Lunder8_\name
	ldr	hits0, [pos]
	ldr	hits1, [pos, any]
	hits_\name hits0
	hits_\name hits1
	answer	\name, any

	/* The last four bytes go to their place in one word, zeroes above. */
.Lunder8_\name:
	sub	any, len, 4
	ldr	hits0w, [pos]
	ldr	hits1w, [pos, any]
	lsl	any, any, 3
	lsl	hits1, hits1, any
	orr	hits0, hits0, hits1
	hits_\name hits0
	mov	tmp, 0xffffffff00000000
	lsl	tmp, tmp, any
	bic	hits0, hits0, tmp
	answer_word \name

.Lunder4_\name:
	cbz	len, .Lnone
1:	ldrb	hits0w, [pos]
	cmp	hits0w, byte, uxtb
	b.\wanted .Lreturn
	add	pos, pos, 1
	subs	len, len, 1
	b.ne	1b
	mov	pos, 0
	ret

	.p2align 4
.Lover16_\name:
	scan16	\name, 0
	b.ne	.Lfound16_\name
	cmp	len, 32
	b.ls	.Llast16_\name
	scan16	\name, 16
	b.ne	.Lfound_next16_\name
	cmp_long_from len, \long_from, tmp
	b.lo	.Lalign_\name
	b	fcpy_\name\()_long
.endm

.macro search_body_gpr name
	.p2align 4
SYM_FUNC_START(fcpy_\name\()_gpr)
	prepare
	scan16	\name, 0
	b.ne	.Lfound16_\name
	scan16	\name, 16
	b.ne	.Lfound_next16_\name
.Lalign_\name:
	and	tmp, pos, 31
	sub	pos, pos, tmp
	sub	len, len, 32
	add	len, len, tmp

	/* Always, the 32 bytes at pos are done, and more are left. */
	subs	len, len, 32
	b.ls	2f
1:	ldp	hits0, hits1, [pos, 32]!
	ldp	hits2, hits3, [pos, 16]
.irp word, hits0, hits1, hits2, hits3
	hits_\name \word
.endr
	orr	any, hits0, hits1
	orr	tmp, hits2, hits3
	orr	tmp, tmp, any
	test_\name tmp
	b.ne	4f
	subs	len, len, 32
	b.hi	1b

	/* len + 32 bytes are left, 1 to 32. */
2:	add	pos, pos, 32
	add	len, len, 32
	cmp	len, 16
	b.ls	.Llast16_\name
	scan16	\name, 0
	b.ne	.Lfound16_\name
.Llast16_\name:
	add	pos, pos, len
	ldp	hits0, hits1, [pos, -16]!
	hits_\name hits0
	hits_\name hits1
	answer	\name, 8

4:	test_\name any
	b.ne	.Lfound16_\name
	mov	hits0, hits2
	mov	hits1, hits3
.Lfound_next16_\name:
	add	pos, pos, 16
.Lfound16_\name:
	test_\name hits0
	b.ne	5f
	add	pos, pos, 8
	mov	hits0, hits1
	test_\name hits0
5:	trailing_zeros hits0
	add	pos, pos, hits0, lsr 3
	ret
SYM_FUNC_END(fcpy_\name\()_gpr)
.endm

/* Leaves \op of the pattern and the 64 bytes at \at in the four vectors. */
.macro vector_hits op, at, a, b, c, d
	ldp	q\a, q\b, [pos, \at]
	ldp	q\c, q\d, [pos, \at + 32]
.irp i, \a, \b, \c, \d
	bytewise \op, \i, \i, 16
.endr
.endm

.macro scan64 op
	vector_hits \op, 0, 0, 1, 2, 3
	union4	30, 0, 1, 2, 3
	any_of_v30 any
	cbnz	any, locate_hit
.endm

/*
 * \op leaves a non-zero byte for each hit. The main loop only learns that its
 * 128 bytes have one, and leaves them to the loop over 64 that also takes the
 * rest.
 */
.macro search_body_neon name, op
	.p2align 4
SYM_FUNC_START(fcpy_\name\()_neon)
	dup	v16.16b, byte
	scan64	\op
	and	tmp, pos, 63
	sub	tmp, tmp, 64
	sub	pos, pos, tmp
	add	len, len, tmp
	cmp	len, 64 + 128
	b.lo	3f
	tbz	pos, 6, 0f
	scan64	\op
	add	pos, pos, 64
	sub	len, len, 64

0:	sub	len, len, 128
1:	vector_hits \op, 0, 0, 1, 2, 3
	vector_hits \op, 64, 4, 5, 6, 7
	union4	0, 0, 1, 2, 3
	union4	4, 4, 5, 6, 7
	bytewise orr, 30, 0, 4
	any_of_v30 any
	cbnz	any, 2f
	add	pos, pos, 128
	subs	len, len, 128
	b.hs	1b
2:	add	len, len, 128

3:	cbz	len, .Lnone
4:	subs	len, len, 64
	b.ls	5f
	scan64	\op
	add	pos, pos, 64
	b	4b
5:	add	pos, pos, len
	scan64	\op
	mov	pos, 0
	ret
SYM_FUNC_END(fcpy_\name\()_neon)
.endm

	.text
	.p2align 6
ENTRY_START(memchr)
#ifdef CONFIG_KASAN_HW_TAGS
	/* Its length may reach beyond the object, where a block would trip MTE. */
	b	fcpy_memchr_tagged
#endif
	and	tmp, pos, FCPY_PAGE - 1
	cmp	tmp, FCPY_PAGE - FCPY_BODY_MIN
	b.hi	.Lnear_page_end
.Lwithin_page:
	search_entry memchr, eq, FCPY_SEARCH_LONG_FROM

.Lnear_page_end:
	mov	any, FCPY_PAGE
	sub	any, any, tmp
	cmp	len, any
	b.ls	.Lwithin_page
	b	fcpy_memchr_straddle

.Lnone:
	mov	pos, 0
.Lreturn:
	ret
ENTRY_END(memchr)

	search_body_gpr memchr

	.p2align 6
ENTRY_START(memchr_inv)
	search_entry memchr_inv, ne, FCPY_COMPARE_LONG_FROM
ENTRY_END(memchr_inv)

	search_body_gpr memchr_inv

	search_body_neon memchr, cmeq
	search_body_neon memchr_inv, eor

/* Returns the address of the first non-zero byte of v0-v3, read from pos. */
SYM_FUNC_START_LOCAL(locate_hit)
	first_nonzero_of_v0_v3 tmp
	add	pos, pos, tmp
	ret
SYM_FUNC_END(locate_hit)
