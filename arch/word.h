/* SPDX-License-Identifier: GPL-2.0-only */
/* Eight bytes at a time in a general register. */
#ifndef _FCPY_WORD_H
#define _FCPY_WORD_H

#include <linux/compiler.h>
#include <linux/kconfig.h>
#include <fastcopy/fastcopy.h>

#include "config.h"

#define FCPY_ONES	0x0101010101010101ULL
#define FCPY_HIGHS	(FCPY_ONES << 7)

/* KMSAN would report the bytes of a word that lie beyond a match. */
#define FCPY_USE_WORDS	(!IS_ENABLED(CONFIG_KMSAN))

/* Without it, the compiler builds an unaligned word out of bytes. User-Mode Linux omits it. */
#define FCPY_ANY_ALIGNMENT \
	(IS_ENABLED(CONFIG_HAVE_EFFICIENT_UNALIGNED_ACCESS) || IS_ENABLED(CONFIG_X86_64))

/* The bit in which the two cases of an ASCII letter differ */
#define FCPY_CASE_BIT	0x20

static __always_inline bool fcpy_is_letter(u8 byte)
{
	return (u8)((byte | FCPY_CASE_BIT) - 'a') < 26;
}

static __always_inline u64 fcpy_splat(u8 byte)
{
	return byte * FCPY_ONES;
}

/* The lowest bit set in the result, if any, lies in the first zero byte. */
static __always_inline u64 fcpy_zero_marks(u64 word)
{
	return (word - FCPY_ONES) & ~word & FCPY_HIGHS;
}

/* 1 in each byte of @word that is zero, else 0 */
static __always_inline u64 fcpy_zero_bytes(u64 word)
{
	return ~(((word & ~FCPY_HIGHS) + ~FCPY_HIGHS) | word) >> 7 & FCPY_ONES;
}

/* The index of the lowest bit set in @word; there must be one. */
static __always_inline unsigned int fcpy_first_bit(u64 word)
{
#if defined(__x86_64__) || defined(__aarch64__)
	return __builtin_ctzll(word);
#else
	/* The builtin may call a helper that the kernel lacks: count the bits below. */
	word = ~word & (word - 1);
	word -= word >> 1 & 0x5555555555555555ULL;
	word = (word & 0x3333333333333333ULL) + (word >> 2 & 0x3333333333333333ULL);
	return ((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fULL) * FCPY_ONES >> 56;
#endif
}

/* The index of the first byte of @word that is not zero; there must be one. */
static __always_inline size_t fcpy_first_byte(u64 word)
{
	return fcpy_first_bit(word) / 8;
}

/* @bits moved up by one, and below them whether @byte is zero */
static __always_inline u64 fcpy_shift_in_zero(u64 bits, u8 byte)
{
#ifdef __x86_64__
	/* Compilers take four instructions for this. */
	asm("cmpb $1, %1; adc %0, %0" : "+r" (bits) : "qm" (byte) : "cc");
	return bits;
#else
	return 2 * bits + !byte;
#endif
}

/* For a CPU that needs alignment. It can use words if the ranges agree in theirs. */
static inline size_t fcpy_common_prefix_aligned(const u8 *a, const u8 *b, size_t n)
{
	size_t i = 0;

	if (((uintptr_t)a ^ (uintptr_t)b) % sizeof(long) == 0) {
		for (; i < n && (uintptr_t)(a + i) % sizeof(long); i++)
			if (a[i] != b[i])
				return i;
		while (n - i >= sizeof(long) &&
		       *(const unsigned long *)(a + i) == *(const unsigned long *)(b + i))
			i += sizeof(long);
	}
	while (i < n && a[i] == b[i])
		i++;
	return i;
}

/* How many of their first @n bytes @a and @b have in common */
static __always_inline size_t fcpy_common_prefix(const u8 *a, const u8 *b,
						 size_t n)
{
	size_t i = 0;
	u64 diff;

	if (FCPY_USE_WORDS && !FCPY_ANY_ALIGNMENT)
		return fcpy_common_prefix_aligned(a, b, n);
	if (FCPY_USE_WORDS && n >= 8) {
		for (; i < n - 8; i += 8) {
			diff = fastcopy_get_le64(a + i) ^ fastcopy_get_le64(b + i);
			if (diff)
				return i + fcpy_first_byte(diff);
		}
		diff = fastcopy_get_le64(a + n - 8) ^ fastcopy_get_le64(b + n - 8);
		return diff ? n - 8 + fcpy_first_byte(diff) : n;
	}
	if (FCPY_USE_WORDS && n >= 4) {
		diff = fastcopy_get_le32(a + n - 4) ^ fastcopy_get_le32(b + n - 4);
		diff <<= 8 * (n - 4);
		diff |= fastcopy_get_le32(a) ^ fastcopy_get_le32(b);
		return diff ? fcpy_first_byte(diff) : n;
	}
	while (i < n && a[i] == b[i])
		i++;
	return i;
}

/*
 * memchr, or with @invert memchr_inv, in aligned words. Such a word lies in one
 * page and in one granule of tagged memory, so it is safe to load even if the
 * object ends at the match.
 */
static __always_inline void *fcpy_memchr_words(const u8 *s, u8 c, size_t n, bool invert)
{
	const unsigned long ones = ~0UL / 0xff, pattern = c * ones;

	for (; n && (uintptr_t)s % sizeof(long); s++, n--)
		if ((*s == c) != invert)
			return (void *)s;
	for (; FCPY_USE_WORDS && n >= sizeof(long); s += sizeof(long), n -= sizeof(long)) {
		unsigned long word = read_word_at_a_time(s) ^ pattern;

		if (invert ? word : (word - ones) & ~word & ones << 7)
			break;
	}
	for (; n; s++, n--)
		if ((*s == c) != invert)
			return (void *)s;
	return NULL;
}

#endif /* _FCPY_WORD_H */
