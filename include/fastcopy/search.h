/* SPDX-License-Identifier: GPL-2.0-only */
/* Compare, search and count. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_SEARCH_H
#define _FASTCOPY_SEARCH_H

#include <fastcopy/inline_compare.h>
#include <fastcopy/types.h>

/**
 * fastcopy_memcmp() - order two ranges of one length
 * @a: first range
 * @b: second range
 * @n: number of bytes in each; all must be readable
 *
 * Return: less than, equal to or greater than zero as @a sorts before, with
 * or after @b, by unsigned bytes. Only the sign has a meaning.
 */
int fastcopy_memcmp(const void *a, const void *b, size_t n);

/**
 * fastcopy_mismatch() - find where two ranges first differ
 * @a: one range
 * @b: the other
 * @n: number of bytes in each
 *
 * Return: the offset of the first byte that differs, or @n if none does.
 */
size_t fastcopy_mismatch(const void *a, const void *b, size_t n);

/**
 * fastcopy_equal() - test two ranges for equality
 * @a: first range
 * @b: second range
 * @n: number of bytes in each; all must be readable
 *
 * Not constant-time: compare secrets with crypto_memneq().
 *
 * Return: true if they hold the same bytes.
 */
bool fastcopy_equal(const void *a, const void *b, size_t n);

/**
 * fastcopy_compare() - order two ranges of any lengths
 * @a: first range
 * @an: number of bytes in @a
 * @b: second range
 * @bn: number of bytes in @b
 *
 * Return: -1, 0 or 1 as @a sorts before, with or after @b, by unsigned bytes.
 * A prefix sorts first.
 */
int fastcopy_compare(const void *a, size_t an, const void *b, size_t bn);

/**
 * fastcopy_memchr() - find a byte
 * @s: range to search
 * @c: the byte; only its low eight bits count
 * @n: number of bytes
 *
 * @n may reach beyond the object, even be SIZE_MAX, if the byte comes first:
 * no page after the one with the match is touched.
 *
 * Return: the first byte equal to @c, or NULL.
 */
void *fastcopy_memchr(const void *s, int c, size_t n);

/**
 * fastcopy_memchr_inv() - find a byte that differs
 * @s: range to search
 * @c: the byte to skip; only its low eight bits count
 * @n: number of bytes; all must be readable
 *
 * Return: the first byte that is not @c, or NULL.
 */
void *fastcopy_memchr_inv(const void *s, int c, size_t n);

/**
 * fastcopy_memmem() - find a string of bytes
 * @s: range to search
 * @n: number of bytes in @s
 * @needle: bytes to look for
 * @m: number of bytes in @needle
 *
 * Takes O(@n + @m) time and constant space, for hostile input too.
 *
 * Return: the start of the first match, or NULL. An empty needle gives @s.
 */
void *fastcopy_memmem(const void *s, size_t n, const void *needle, size_t m);

/**
 * fastcopy_memrune() - find a Unicode code point in UTF-8 text
 * @s: range to search; need not be valid UTF-8
 * @n: number of bytes
 * @rune: the code point
 *
 * Return: the start of the first UTF-8 form of @rune, or NULL. A surrogate or
 * a value above 0x10ffff has no such form, and gives NULL.
 */
void *fastcopy_memrune(const void *s, size_t n, u32 rune);

/**
 * fastcopy_count_byte() - count a byte
 * @s: range to search
 * @c: the byte; only its low eight bits count
 * @n: number of bytes
 *
 * Return: the number of bytes equal to @c.
 */
size_t fastcopy_count_byte(const void *s, int c, size_t n);

/**
 * fastcopy_count() - count a string of bytes
 * @s: range to search
 * @n: number of bytes in @s
 * @needle: bytes to look for
 * @m: number of bytes in @needle
 *
 * Takes O(@n + @m) time and constant space, for hostile input too.
 *
 * Return: the number of matches that do not overlap, taken from the left. An
 * empty needle gives @n + 1.
 */
size_t fastcopy_count(const void *s, size_t n, const void *needle, size_t m);

static __always_inline int __fastcopy_memcmp(const void *a, const void *b, size_t n)
{
	if (__fastcopy_compares_here(n))
		return __fastcopy_memcmp_short(a, b, n);
	return fastcopy_memcmp(a, b, n);
}

static __always_inline size_t __fastcopy_mismatch(const void *a, const void *b, size_t n)
{
	if (__fastcopy_compares_here(n))
		return __fastcopy_mismatch_short(a, b, n);
	return fastcopy_mismatch(a, b, n);
}

static __always_inline bool __fastcopy_equal(const void *a, const void *b, size_t n)
{
	if (__fastcopy_compares_here(n))
		return __fastcopy_equal_short(a, b, n);
	return fastcopy_equal(a, b, n);
}

/* Under FORTIFY, fortify.h defines them. */
#if __FASTCOPY_INLINE && !defined(CONFIG_FORTIFY_SOURCE)
#define fastcopy_memcmp(...)	__fastcopy_memcmp(__VA_ARGS__)
#define fastcopy_mismatch(...)	__fastcopy_mismatch(__VA_ARGS__)
#define fastcopy_equal(...)	__fastcopy_equal(__VA_ARGS__)
#endif

#endif /* _FASTCOPY_SEARCH_H */
