/* SPDX-License-Identifier: GPL-2.0-only */
/* The filter of a set: building it, its hashes, and running it. */
#ifndef _FCPY_SET_FILTER_H
#define _FCPY_SET_FILTER_H

#include "types.h"
#include "word.h"

/* In tables.c. @filter starts as zeros. After an error it still needs fcpy_set_filter_free(). */
int fcpy_set_filter_build(struct fcpy_set_filter *filter, const struct fastcopy_needle *needles,
			  u32 count, bool ignore_case);
void fcpy_set_filter_free(struct fcpy_set_filter *filter);

/*
 * The first position from @from, and below @end, at which a key may start in the @n
 * bytes at @s; or else @end.
 */
size_t fcpy_set_candidate(const struct fcpy_set_filter *filter, const u8 *s, size_t n,
			  size_t from, size_t end);

/* Both hashes multiply by 2^32 or 2^64 over the golden ratio, and keep the top bits. */
static __always_inline u32 fcpy_gram_index(u32 gram, u32 keep, unsigned int shift)
{
	return (gram & keep) * 0x9e3779b1U >> shift;
}

/* Of the first @len bytes of @word. The length is mixed in, as a key may end in zeros. */
static __always_inline u64 fcpy_key_hash(const struct fcpy_set_filter *filter, u64 word,
					 unsigned int len)
{
	word = (word & filter->keep) << 8 * (FCPY_KEY_MAX - len);
	/* A product mixes only upward, so the last bytes would reach few bits of it. */
	return ((word ^ word >> 32) + len) * 0x9e3779b97f4a7c15ULL;
}

/* A key's two bits in its word of the Bloom filter. The index takes the bits above these. */
static __always_inline u64 fcpy_key_bits(u64 hash)
{
	return 1ULL << (hash >> 32 & 63) | 1ULL << (hash >> 38 & 63);
}

#endif /* _FCPY_SET_FILTER_H */
