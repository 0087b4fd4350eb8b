/* SPDX-License-Identifier: GPL-2.0-only */
/* Eight bytes at a time in a general register. */
#ifndef _FC_WORD_H
#define _FC_WORD_H

#include <fastcopy/fastcopy.h>

#include "config.h"

#define FC_ONES		0x0101010101010101ULL
#define FC_HIGHS	(FC_ONES << 7)

/* KMSAN would report the bytes of a word that lie beyond a match. */
#define FC_USE_WORDS	(!FC_PORTABLE)

static __always_inline u64 fc_spread(u8 byte)
{
	return byte * FC_ONES;
}

/* The lowest bit set in the result, if any, lies in the first zero byte. */
static __always_inline u64 fc_zero_marks(u64 word)
{
	return (word - FC_ONES) & ~word & FC_HIGHS;
}

/* The index of the first byte of @word that is not zero; there must be one. */
static __always_inline size_t fc_first_byte(u64 word)
{
	return (unsigned int)__builtin_ctzll(word) / 8;
}

/* How many of their first @n bytes @a and @b have in common */
static __always_inline size_t fc_common_prefix(const u8 *a, const u8 *b,
					       size_t n)
{
	size_t i = 0;
	u64 diff;

	if (FC_USE_WORDS && n >= 8) {
		for (; i < n - 8; i += 8) {
			diff = fastcopy_get_le64(a + i) ^ fastcopy_get_le64(b + i);
			if (diff)
				return i + fc_first_byte(diff);
		}
		diff = fastcopy_get_le64(a + n - 8) ^ fastcopy_get_le64(b + n - 8);
		return diff ? n - 8 + fc_first_byte(diff) : n;
	}
	if (FC_USE_WORDS && n >= 4) {
		diff = fastcopy_get_le32(a + n - 4) ^ fastcopy_get_le32(b + n - 4);
		diff <<= 8 * (n - 4);
		diff |= fastcopy_get_le32(a) ^ fastcopy_get_le32(b);
		return diff ? fc_first_byte(diff) : n;
	}
	while (i < n && a[i] == b[i])
		i++;
	return i;
}

#endif /* _FC_WORD_H */
