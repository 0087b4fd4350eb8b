// SPDX-License-Identifier: GPL-2.0-only
/* Building the filter of a set: a key for each needle, a stride, and the tables. */

#include <linux/kernel.h>
#include <linux/minmax.h>

#include "effort.h"
#include "filter.h"
#include "frequency.h"
#include "simd.h"

/* A key starts no further in. That is all of any host name, and bounds what a candidate costs. */
#define REACH_MAX	248

/*
 * The nibbles of a group's needles mix to make other bytes. In text, the vector filter
 * stops too often from about here: at 100 needles it is up to twice as slow as the
 * grams. In encrypted data it would still win, but the worst case counts.
 */
#define NIBBLES_MAX	32

/**
 * struct builder - what choosing the keys needs
 * @filter: is being built
 * @gram_bytes: the length of a gram
 * @ignore_case: whether letters have two forms
 * @shared: by hash, how often eight bytes in a row occur in the needles, up to 255
 * @shared_shift: what turns a key's hash into an index of that
 * @frequency: fcpy_byte_frequency(), as a table
 */
struct builder {
	struct fcpy_set_filter *filter;
	unsigned int gram_bytes;
	bool ignore_case;
	u8 *shared;
	unsigned int shared_shift;
	u8 frequency[256];
};

/* log2 of the least power of two that holds @wanted, within these limits */
static unsigned int bits_for(u64 wanted, unsigned int least, unsigned int most)
{
	while (least < most && 1ULL << least < wanted)
		least++;
	return least;
}

/* How many keys a needle offers */
static size_t nr_keys(const struct fastcopy_needle *needle)
{
	return needle->len < FCPY_KEY_MAX ? 0 : min_t(size_t, needle->len - FCPY_KEY_MAX, REACH_MAX) + 1;
}

static u8 *times_shared(const struct builder *b, const u8 *key)
{
	return b->shared +
	       (fcpy_key_hash(b->filter, fastcopy_get_le64(key), FCPY_KEY_MAX) >> b->shared_shift);
}

static int count_shared(struct builder *b, const struct fastcopy_needle *needles, u32 count)
{
	u64 total = 0;
	unsigned int bits;

	for (u32 i = 0; i < count; i++)
		total += nr_keys(&needles[i]);
	/* Mostly empty, so that a count above 1 is seldom chance; but at most 32 MiB */
	bits = bits_for(4 * total, 12, 25);
	b->shared_shift = 64 - bits;
	b->shared = fcpy_set_array(1 << bits, 1);
	if (!b->shared)
		return -ENOMEM;

	for (u32 i = 0; i < count; i++) {
		for (size_t at = 0; at < nr_keys(&needles[i]); at++) {
			u8 *times = times_shared(b, needles[i].bytes + at);

			*times += *times < 255;
		}
		cond_resched();
	}
	return 0;
}

/*
 * Returns the offset of a needle's key. Bytes that many needles share, such as
 * ".example", are likely to be in the data too, so they count most against a key: a
 * second sharer as much as two common letters. Then comes how common the bytes are
 * that the first stage sees. A key that starts later must be a little better, since the
 * automaton has to start that much before each candidate.
 */
static size_t choose_key(const struct builder *b, const struct fastcopy_needle *needle)
{
	unsigned int seen = max(b->filter->stride + b->gram_bytes - 1, 4U), least = ~0U;
	const u8 *bytes = needle->bytes;
	size_t best = 0;

	for (size_t at = 0; at < nr_keys(needle); at++) {
		unsigned int cost = 100 * *times_shared(b, bytes + at) + 2 * at;

		for (unsigned int i = 0; i < seen; i++)
			cost += b->frequency[bytes[at + i]];
		if (cost < least) {
			least = cost;
			best = at;
		}
	}
	return best;
}

/*
 * A sample falls on one of @stride places in a row, so a needle needs that many grams.
 * One that is a byte or two too short gets grams that hang over its end, and then its
 * start. Those are entered for every value of the unknown byte.
 */
static unsigned int overhangs(const struct builder *b, unsigned int stride, size_t len)
{
	size_t needed = stride + b->gram_bytes - 1;

	return len < needed ? needed - len : 0;
}

/* The longest at which those grams fill no more than a sixteenth of the table */
static void choose_stride(struct builder *b, const u32 *with_length, unsigned int table_bits)
{
	struct fcpy_set_filter *filter = b->filter;

	for (filter->stride = FCPY_GRAM_PLACES; filter->stride > 1; filter->stride--) {
		unsigned int most = overhangs(b, filter->stride, filter->shortest);
		u64 entries = 0;

		for (unsigned int len = 1; len < FCPY_KEY_MAX; len++)
			entries += 256ULL * with_length[len] * overhangs(b, filter->stride, len);
		filter->early = most == 2;
		if (most <= 2 && filter->stride + filter->early <= FCPY_GRAM_PLACES &&
		    entries <= 1U << (table_bits - 4))
			return;
	}
	filter->early = 0;
}

/* The gram at @offset, perhaps -1, from a key of @len bytes in @word */
static void enter_gram(const struct builder *b, u64 word, unsigned int len, int offset)
{
	struct fcpy_set_filter *filter = b->filter;
	u8 bit = 1 << (2 * (offset + filter->early) + (len < FCPY_KEY_MAX));
	u32 gram = offset < 0 ? word << 8 : word >> 8 * offset;
	bool hangs_over = offset < 0 || offset + b->gram_bytes > len;
	unsigned int unknown_at = offset < 0 ? 0 : 8 * (b->gram_bytes - 1);

	for (u32 byte = 0; byte < (hangs_over ? 256 : 1); byte++)
		filter->grams[fcpy_gram_index(gram | byte << unknown_at, filter->gram_keep,
					      filter->gram_shift)] |= bit;
}

static void enter_nibbles(const struct builder *b, const u8 *key, unsigned int len, u8 group)
{
	for (unsigned int i = 0; i < FCPY_NIBBLE_BYTES; i++) {
		u8 *low = b->filter->nibbles.of[i][0], *high = b->filter->nibbles.of[i][1];

		/* Beyond a short needle, any byte will do. */
		for (unsigned int nibble = 0; i >= len && nibble < 16; nibble++) {
			low[nibble] |= group;
			high[nibble] |= group;
		}
		if (i >= len)
			continue;
		low[key[i] % 16] |= group;
		high[key[i] / 16] |= group;
		if (b->ignore_case && fcpy_is_letter(key[i]))
			high[(key[i] ^ FCPY_CASE_BIT) / 16] |= group;
	}
}

static void enter_needle(const struct builder *b, const struct fastcopy_needle *needle, u32 index)
{
	struct fcpy_set_filter *filter = b->filter;
	unsigned int len = min_t(size_t, needle->len, FCPY_KEY_MAX), at = choose_key(b, needle);
	int first = overhangs(b, filter->stride, len) == 2 ? -1 : 0;
	const u8 *key = needle->bytes + at;
	u64 word = 0, hash;

	for (unsigned int i = len; i--;)
		word = word << 8 | key[i];
	hash = fcpy_key_hash(filter, word, len);
	filter->keys[hash >> filter->key_shift] |= fcpy_key_bits(hash);
	filter->reach = max(filter->reach, at);

	for (int offset = first; offset < first + (int)filter->stride; offset++)
		enter_gram(b, word, len, offset);
	if (filter->has_nibbles)
		enter_nibbles(b, key, len, 1 << index % 8);
}

/* Chooses all but the keys, and allocates the tables. */
static int lay_out(struct builder *b, const struct fastcopy_needle *needles, u32 count)
{
	struct fcpy_set_filter *filter = b->filter;
	u32 with_length[FCPY_KEY_MAX + 1] = {};
	/*
	 * Up to 64 KiB, the grams get 64 bytes for each needle, and the table is about 5%
	 * full. Beyond, its cache misses cost more than its false hits, so they get 8. The
	 * keys get a word each, and let about one in 500 pass.
	 */
	unsigned int gram_bits = max(bits_for(64ULL * count, 15, 16), bits_for(8ULL * count, 15, 23));
	unsigned int key_bits = bits_for(count, 8, 20);

	filter->shortest = FCPY_KEY_MAX;
	for (u32 i = 0; i < count; i++) {
		unsigned int len = min_t(size_t, needles[i].len, FCPY_KEY_MAX);

		with_length[len]++;
		filter->shortest = min(filter->shortest, len);
		filter->short_lengths |= (len < FCPY_KEY_MAX) << len;
	}
	b->gram_bytes = min(filter->shortest + 1, 4U);
	choose_stride(b, with_length, gram_bits);

	filter->keep = b->ignore_case ? ~fcpy_splat(FCPY_CASE_BIT) : ~0ULL;
	filter->gram_keep = (u32)filter->keep >> 8 * (4 - b->gram_bytes);
	filter->gram_shift = 32 - gram_bits;
	filter->key_shift = 64 - key_bits;
	filter->has_nibbles = count <= NIBBLES_MAX && fcpy_can_shuffle();
	filter->grams = fcpy_set_array(1 << gram_bits, sizeof(*filter->grams));
	filter->keys = fcpy_set_array(1 << key_bits, sizeof(*filter->keys));
	return filter->grams && filter->keys ? 0 : -ENOMEM;
}

int fcpy_set_filter_build(struct fcpy_set_filter *filter, const struct fastcopy_needle *needles,
			  u32 count, bool ignore_case)
{
	struct builder b = { .filter = filter, .ignore_case = ignore_case };
	int err = lay_out(&b, needles, count) ?: count_shared(&b, needles, count);

	if (err)
		return err;
	for (unsigned int byte = 0; byte < ARRAY_SIZE(b.frequency); byte++)
		b.frequency[byte] = fcpy_byte_frequency(ignore_case && fcpy_is_letter(byte) ?
							byte | FCPY_CASE_BIT : byte);
	for (u32 i = 0; i < count; i++) {
		enter_needle(&b, &needles[i], i);
		cond_resched();
	}
	kvfree(b.shared);
	return 0;
}

void fcpy_set_filter_free(struct fcpy_set_filter *filter)
{
	kvfree(filter->grams);
	kvfree(filter->keys);
}
