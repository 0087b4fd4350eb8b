/* SPDX-License-Identifier: GPL-2.0-only */
/* The filter of a set: building it, its hashes, and running it. */
#ifndef _FCPY_SET_FILTER_H
#define _FCPY_SET_FILTER_H

#include <linux/minmax.h>

#include "gate.h"
#include "types.h"
#include "word.h"

/* In tables.c. @filter starts as zeros. After an error it still needs fcpy_set_filter_free(). */
int fcpy_set_filter_build(struct fcpy_set_filter *filter, const struct fastcopy_needle *needles,
			  u32 count, bool ignore_case);
size_t fcpy_set_filter_bytes(const struct fcpy_set_filter *filter);
void fcpy_set_filter_free(struct fcpy_set_filter *filter);

/* In teddy_tables.c. It leaves a large set without Teddy. */
void fcpy_teddy_build(struct fcpy_set_filter *filter, const struct fastcopy_needle *needles,
		      u32 count, bool ignore_case);

/* Teddy's bytes start at most this far before the end of their key. */
#define FCPY_TEDDY_REACH	FCPY_BLOCK

static __always_inline size_t fcpy_key_length(const struct fastcopy_needle *needle)
{
	return min_t(size_t, needle->len, FCPY_KEY_MAX);
}

/* Whether all the bytes of @word are the same */
static __always_inline bool fcpy_is_run(u64 word)
{
	return word == (word << 8 | word >> 56);
}

/* 2^64 over the golden ratio. The top bits of a product with it make a good hash. */
#define FCPY_GOLDEN	0x9e3779b97f4a7c15ULL

/* Of the last @len bytes of @word. The length is mixed in, as a key may start with zeros. */
static __always_inline u64 fcpy_tail_hash(const struct fcpy_set_filter *filter, u64 word,
					  unsigned int len)
{
	word = (word & filter->keep) >> 8 * (FCPY_TAIL - len);
	/* A product mixes only upward, so the last bytes would reach few bits of it. */
	return ((word ^ word >> 32) + ((u64)len << 28)) * FCPY_GOLDEN;
}

static __always_inline u64 fcpy_hash_word(const struct fcpy_set_filter *filter, u64 hash,
					  const u8 *word)
{
	hash += fastcopy_get_le64(word) & filter->keep;
	return (hash ^ hash >> 32) * FCPY_GOLDEN;
}

/* Of a key of at least FCPY_TAIL bytes, from the @hash of its tail. Up to 24 take no branch. */
static __always_inline u64 fcpy_key_hash(const struct fcpy_set_filter *filter, u64 hash,
					 const u8 *key, size_t len)
{
	hash = fcpy_hash_word(filter, hash + len, key);
	hash = fcpy_hash_word(filter, hash, key + min_t(size_t, 8, len - FCPY_TAIL));
	for (size_t at = 16; at + FCPY_TAIL < len; at += 8)
		hash = fcpy_hash_word(filter, hash, key + at);
	return hash;
}

static __always_inline struct fcpy_key_slot *fcpy_key_slot(const struct fcpy_set_filter *filter,
							   u64 hash)
{
	return filter->keys + (hash >> filter->key_shift);
}

/* A hash's two bits in its word of the Bloom filter. The index takes the bits above these. */
static __always_inline u64 fcpy_bloom_bits(u64 hash)
{
	return 1ULL << (hash >> 32 & 63) | 1ULL << (hash >> 38 & 63);
}

/* A gram is this many bytes in a row. */
#define FCPY_GRAM	sizeof(u32)

/* A gram's two bits lie side by side. */
#define FCPY_GRAM_INSIDE	1
#define FCPY_GRAM_STARTS	2

static __always_inline u64 fcpy_set_gram_hash(const struct fcpy_set_filter *filter, const u8 *gram)
{
	return (fastcopy_get_le32(gram) & (u32)filter->keep) * FCPY_GOLDEN;
}

static __always_inline u64 *fcpy_gram_word(const struct fcpy_set_filter *filter, u64 hash)
{
	return filter->grams + (hash >> filter->gram_shift);
}

static __always_inline unsigned int fcpy_gram_place(u64 hash)
{
	return hash >> 32 & 62;
}

/*
 * In filter.c. Both return the first end after @at that a key may have in the @n bytes at
 * @s, or 0 for none. An end is the offset just past a key. @n is at least FCPY_BLOCK.
 */
size_t fcpy_shift_or_find(const struct fcpy_set_filter *filter, const u8 *s, size_t n, size_t at);
size_t fcpy_teddy_find(const struct fcpy_set_filter *filter, const u8 *s, size_t n, size_t at);

/* Vectors gain over twice as much here as for a pattern, so they pay from half the length. */
static __always_inline bool fcpy_teddy_pays(const struct fcpy_set_filter *filter, size_t n)
{
	return filter->has_teddy && n >= FCPY_THRESHOLD_MIN + FCPY_TEDDY_BYTES &&
	       fcpy_section_pays(n, fcpy_section_threshold(&fcpy_plan.substring) / 2);
}

static __always_inline size_t fcpy_next_key_end(const struct fcpy_set_filter *filter, const u8 *s,
						size_t n, size_t at)
{
	if (fcpy_teddy_pays(filter, n - at))
		return fcpy_teddy_find(filter, s, n, at);
	return fcpy_shift_or_find(filter, s, n, at);
}

/*
 * Of the bytes before @end that spell the start of a key, none lies before the result.
 * It looks back while each gram is in some key, and keeps the earliest that starts one.
 * If that goes back past @at, the result is no more than @at.
 */
static __always_inline size_t fcpy_earliest_start(const struct fcpy_set_filter *filter, const u8 *s,
						  size_t at, size_t end)
{
	size_t limit = end - min_t(size_t, end, filter->longest), start, gram;

	if (end - at < FCPY_GRAM)
		return at;
	start = end - FCPY_GRAM + 1;
	for (gram = start; gram-- > limit;) {
		u64 hash = fcpy_set_gram_hash(filter, s + gram);
		u64 bits = *fcpy_gram_word(filter, hash) >> fcpy_gram_place(hash);

		fcpy_note(FCPY_EVENT_STEPS, 1);
		if (!(bits & FCPY_GRAM_INSIDE))
			break;
		if (gram <= at)
			return at;
		start = bits & FCPY_GRAM_STARTS ? gram : start;
	}
	return start;
}

#endif /* _FCPY_SET_FILTER_H */
