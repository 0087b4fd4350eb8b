// SPDX-License-Identifier: GPL-2.0-only
/* Building the filter of a set: the shift-or's table, the Bloom filter and the grams. */

#include <linux/kernel.h>

#include "effort.h"
#include "filter.h"

/* The shift-or's index: 13 bits make 32 KiB, which the first-level cache can hold. */
#define INDEX_BITS_MIN	13
#define INDEX_BITS_MAX	16

/**
 * struct builder - the shift-or's table as it is filled, with a bit set for what may pass
 * @needles: the caller's
 * @count: their number
 * @ignore_case: whether letters have two forms
 * @long_buckets: the buckets of the keys that have FCPY_TAIL bytes or more
 * @nr_long_buckets: their number
 * @any_pair: what passes whatever the pair is, because it lies before a key
 * @by_first: what passes by the first byte alone, because that is a key's last
 * @by_second: what passes by the second byte alone, because that is a key's first
 */
struct builder {
	const struct fastcopy_needle *needles;
	u32 count;
	bool ignore_case;
	u8 long_buckets[FCPY_BUCKETS];
	unsigned int nr_long_buckets;
	u32 any_pair;
	u32 by_first[256];
	u32 by_second[256];
};

/* A bucket tests only as many bytes as its shortest key has, so like lengths go together. */
static unsigned int bucket_by_length(size_t len)
{
	return len < 4 ? 0 : len < 6 ? 1 : len < FCPY_TAIL ? 2 : 3;
}

/* Long keys share out the buckets that no short one needs. */
static void choose_buckets(struct builder *b)
{
	unsigned int taken = 0;

	for (u32 i = 0; i < b->count; i++) {
		if (b->needles[i].len < FCPY_TAIL)
			taken |= 1 << bucket_by_length(b->needles[i].len);
		fcpy_set_yield(i);
	}
	for (unsigned int bucket = 0; bucket < FCPY_BUCKETS; bucket++) {
		if (!(taken & 1 << bucket))
			b->long_buckets[b->nr_long_buckets++] = bucket;
	}
}

/* Keys that end alike go together, so that they mix into fewer false ones. */
static unsigned int bucket_of(const struct builder *b, const u8 *key, size_t len)
{
	if (len < FCPY_TAIL)
		return bucket_by_length(len);
	return b->long_buckets[key[len - 1] % FCPY_CASE_BIT % b->nr_long_buckets];
}

static u8 other_case(const struct builder *b, u8 byte)
{
	return b->ignore_case && fcpy_is_letter(byte) ? byte ^ FCPY_CASE_BIT : byte;
}

static void enter_pair(struct fcpy_shift_or *table, struct builder *b, const u8 *key, size_t len,
		       unsigned int place, u32 bit)
{
	u8 first = place < len ? key[len - 1 - place] : 0, second = place ? key[len - place] : 0;
	const u8 firsts[] = { first, other_case(b, first) };
	const u8 seconds[] = { second, other_case(b, second) };

	for (unsigned int cases = 0; cases < 4; cases++) {
		u32 low = firsts[cases % 2], high = seconds[cases / 2] & (table->index_mask >> 8);

		if (!place)
			b->by_first[low] |= bit;
		else if (place == len)
			b->by_second[high] |= bit;
		else
			table->misses[high << 8 | low] |= bit;
	}
}

static void enter_pairs(struct fcpy_shift_or *table, struct builder *b, const u8 *key, size_t len)
{
	unsigned int bucket = bucket_of(b, key, len);

	for (unsigned int place = 0; place < FCPY_TAIL; place++) {
		u32 bit = 1U << (FCPY_BUCKETS * place + bucket);

		if (place > len)
			b->any_pair |= bit;
		else
			enter_pair(table, b, key, len, place, bit);
		if (place + 1 >= len)
			table->too_early &= ~bit;
	}
	table->lengths[bucket] |= 1 << min_t(size_t, len, FCPY_TAIL);
}

/* Returns whether some bucket lets over a quarter of all pairs pass, just before its keys' ends. */
static bool fill_shift_or(struct fcpy_shift_or *table, struct builder *b)
{
	u32 passing[FCPY_BUCKETS] = {}, most = 0;

	table->too_early = ~0U;
	for (u32 i = 0; i < b->count; i++) {
		enter_pairs(table, b, b->needles[i].bytes, fcpy_key_length(&b->needles[i]));
		fcpy_set_yield(i);
	}
	for (u32 index = 0; index <= table->index_mask; index++) {
		u32 *entry = &table->misses[index];

		for (unsigned int bucket = 0; bucket < FCPY_BUCKETS; bucket++)
			passing[bucket] += *entry >> (FCPY_BUCKETS + bucket) & 1;
		*entry = ~(*entry | b->any_pair | b->by_first[index % 256] | b->by_second[index / 256]);
	}
	for (unsigned int bucket = 0; bucket < FCPY_BUCKETS; bucket++)
		most = max(most, passing[bucket]);
	return most > table->index_mask / 4;
}

/* Any list of names fits the smallest table. Thousands of binary needles need a wider index. */
static int build_shift_or(struct fcpy_shift_or *table, const struct fastcopy_needle *needles,
			  u32 count, bool ignore_case)
{
	for (unsigned int bits = INDEX_BITS_MIN;; bits++) {
		struct builder *b = fcpy_set_array(1, sizeof(*b));
		bool crowded;

		table->index_mask = (1 << bits) - 1;
		table->misses = b ? fcpy_set_array(1 << bits, sizeof(*table->misses)) : NULL;
		if (!table->misses) {
			kvfree(b);
			return -ENOMEM;
		}
		b->needles = needles;
		b->count = count;
		b->ignore_case = ignore_case;
		choose_buckets(b);
		crowded = fill_shift_or(table, b);
		kvfree(b);
		if (!crowded || bits == INDEX_BITS_MAX)
			return 0;
		kvfree(table->misses);
	}
}

/* log2 of the entries of a table for @wanted. The hashes have 20 bits for an index. */
static unsigned int bits_for(size_t wanted)
{
	unsigned int bits = 8;

	while (bits < 20 && 1UL << bits < wanted)
		bits++;
	return bits;
}

static size_t entries(unsigned int shift)
{
	return 1UL << (64 - shift);
}

static void enter_hash(struct fcpy_set_filter *filter, u64 hash)
{
	fcpy_key_slot(filter, hash)->bloom |= fcpy_bloom_bits(hash);
}

static void enter_key(struct fcpy_set_filter *filter, const u8 *key, size_t len)
{
	size_t tail = min_t(size_t, len, FCPY_TAIL);
	u64 word = 0, hash;

	for (size_t at = len - tail; at < len; at++)
		word = word >> 8 | (u64)key[at] << 56;
	hash = fcpy_tail_hash(filter, word, tail);
	enter_hash(filter, hash);
	if (len < FCPY_TAIL)
		return;
	fcpy_key_slot(filter, hash)->lengths |= 1ULL << (len - 1);
	enter_hash(filter, fcpy_key_hash(filter, hash, key, len));
}

static void enter_grams(struct fcpy_set_filter *filter, const u8 *key, size_t len)
{
	for (size_t at = 0; at + FCPY_GRAM <= len; at++) {
		u64 hash = fcpy_set_gram_hash(filter, key + at);
		u64 bits = FCPY_GRAM_INSIDE | (at ? 0 : FCPY_GRAM_STARTS);

		*fcpy_gram_word(filter, hash) |= bits << fcpy_gram_place(hash);
	}
}

int fcpy_set_filter_build(struct fcpy_set_filter *filter, const struct fastcopy_needle *needles,
			  u32 count, bool ignore_case)
{
	size_t bytes = 0;
	int err;

	filter->shortest = FCPY_KEY_MAX;
	for (u32 i = 0; i < count; i++) {
		unsigned int len = fcpy_key_length(&needles[i]);

		bytes += len;
		filter->shortest = min(filter->shortest, len);
		filter->longest = max(filter->longest, len);
		fcpy_set_yield(i);
	}
	filter->keep = ignore_case ? ~fcpy_splat(FCPY_CASE_BIT) : ~0ULL;

	/* With a slot for each key, about one hash in 250 passes. A word has room for 32 grams. */
	filter->key_shift = 64 - bits_for(count);
	filter->gram_shift = 64 - bits_for(bytes / 32);
	filter->keys = fcpy_set_array(entries(filter->key_shift), sizeof(*filter->keys));
	filter->grams = fcpy_set_array(entries(filter->gram_shift), sizeof(*filter->grams));
	if (!filter->keys || !filter->grams)
		return -ENOMEM;
	err = build_shift_or(&filter->shift_or, needles, count, ignore_case);
	if (err)
		return err;
	for (u32 i = 0; i < count; i++) {
		enter_key(filter, needles[i].bytes, fcpy_key_length(&needles[i]));
		enter_grams(filter, needles[i].bytes, fcpy_key_length(&needles[i]));
		/* One needle may miss the cache 60 times. */
		cond_resched();
	}
	fcpy_teddy_build(filter, needles, count, ignore_case);
	return 0;
}

size_t fcpy_set_filter_bytes(const struct fcpy_set_filter *filter)
{
	return (filter->shift_or.index_mask + 1) * sizeof(*filter->shift_or.misses) +
	       entries(filter->key_shift) * sizeof(*filter->keys) +
	       entries(filter->gram_shift) * sizeof(*filter->grams);
}

void fcpy_set_filter_free(struct fcpy_set_filter *filter)
{
	kvfree(filter->shift_or.misses);
	kvfree(filter->keys);
	kvfree(filter->grams);
}
