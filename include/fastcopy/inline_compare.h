/* SPDX-License-Identifier: GPL-2.0-only */
/* Short compares at the call site. Private: include <fastcopy/fastcopy.h>. */
#ifndef _FASTCOPY_INLINE_COMPARE_H
#define _FASTCOPY_INLINE_COMPARE_H

#include <fastcopy/endian.h>
#include <fastcopy/inline.h>
#include <fastcopy/types.h>


/**
 * struct __fastcopy_words - the little-endian words that decide a compare
 * @a: from one range
 * @b: from the other; equal to @a if the ranges are
 * @at: their offset
 */
struct __fastcopy_words {
	u64 a, b;
	size_t at;
};

/*
 * Under 8 bytes, from pieces that overlap. If @exact, each byte has its own place in
 * the word. Otherwise some bytes come twice, which keeps the order and saves shifts.
 */
static __always_inline u64 __fastcopy_part_word(const u8 *p, size_t n, bool exact)
{
	if (n >= 4)
		return __fastcopy_get_le32(p) |
		       (u64)__fastcopy_get_le32(p + n - 4) << 8 * (exact ? n - 4 : 4);
	if (n)
		return p[0] | (u64)p[n / 2] << 8 | (u64)p[n - 1] << 8 * (exact ? n - 1 : 2);
	return 0;
}

static __always_inline bool __fastcopy_words_differ(struct __fastcopy_words *words, const u8 *a,
						    const u8 *b, size_t at)
{
	words->a = __fastcopy_get_le64(a + at);
	words->b = __fastcopy_get_le64(b + at);
	words->at = at;
	/* So that the words follow each other, and a compare takes at most one branch */
	return __builtin_expect(words->a != words->b, 0);
}

/* The words overlap, but bytes that come again are known to be equal by then. */
static __always_inline struct __fastcopy_words
__fastcopy_first_unequal(const void *left, const void *right, size_t n, bool exact)
{
	const u8 *a = (const u8 *)left, *b = (const u8 *)right;
	struct __fastcopy_words words = { 0, 0, 0 };
	const size_t inset = __fastcopy_inset(n);

	__fastcopy_hide(a);
	__fastcopy_hide(b);
	if (n < 8) {
		words.a = __fastcopy_part_word(a, n, exact);
		words.b = __fastcopy_part_word(b, n, exact);
		return words;
	}
#ifdef __aarch64__
	/* Loads are what arm64 is short of, so there a branch is worth saving four. */
	if (n <= 16) {
		(void)(__fastcopy_words_differ(&words, a, b, 0) ||
		       __fastcopy_words_differ(&words, a, b, n - 8));
		return words;
	}
#endif
	(void)(__fastcopy_words_differ(&words, a, b, 0) ||
	       __fastcopy_words_differ(&words, a, b, inset) ||
	       __fastcopy_words_differ(&words, a, b, n - inset - 8) ||
	       __fastcopy_words_differ(&words, a, b, n - 8));
	return words;
}

static __always_inline bool __fastcopy_compares_here(size_t n)
{
	return __FASTCOPY_INLINE && n <= __FASTCOPY_SHORT;
}

static __always_inline int __fastcopy_memcmp_short(const void *a, const void *b, size_t n)
{
	const struct __fastcopy_words words = __fastcopy_first_unequal(a, b, n, false);

	if (words.a == words.b)
		return 0;
	return __fastcopy_swap(64, words.a) < __fastcopy_swap(64, words.b) ? -1 : 1;
}

static __always_inline bool __fastcopy_equal_short(const void *a, const void *b, size_t n)
{
	const struct __fastcopy_words words = __fastcopy_first_unequal(a, b, n, false);

	return words.a == words.b;
}

static __always_inline size_t __fastcopy_mismatch_short(const void *a, const void *b, size_t n)
{
	const struct __fastcopy_words words = __fastcopy_first_unequal(a, b, n, true);
	u64 difference = words.a ^ words.b;

	/* The bytes may change, so the compiler must not load them again after the test. */
	__fastcopy_hide(difference);
	return difference ? words.at + (size_t)__builtin_ctzll(difference) / 8 : n;
}

#endif /* _FASTCOPY_INLINE_COMPARE_H */
