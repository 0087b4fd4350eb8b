// SPDX-License-Identifier: GPL-2.0-only
/*
 * Running the filter of a set. Its first stage is cheap and lets a few percent of the
 * positions pass: it samples grams, or for a small set looks up nibbles in vectors.
 * The second stage hashes a whole key at each of those.
 */

#include <linux/minmax.h>

#include "compat.h"
#include "filter.h"
#include "section.h"
#include "setup.h"

/* Samples between two runs of the second stage: one for each bit of a word */
#define BATCH		64

/* What a section is charged when the vector filter stops in vain, as for a pattern's candidate */
#define STOP_BYTES	192

/*
 * Such a stop takes as long as vectors save over this many bytes. Where they come more
 * often, but for a few by chance, grams take over: they cost the same on any data.
 */
#define STOP_EVERY	128
#define STOPS_FREE	4

/* Near the end of the data, with zeros for the bytes beyond it */
static noinline u64 last_word(const u8 *s, size_t n, size_t at)
{
	u64 word = 0;

	if (at >= n)
		return 0;
	if (n >= 8)
		return fastcopy_get_le64(s + n - 8) >> 8 * (at + 8 - n);
	while (n > at)
		word = word << 8 | s[--n];
	return word;
}

static __always_inline u64 word_at(const u8 *s, size_t n, size_t at)
{
	return likely(at + 8 <= n) ? fastcopy_get_le64(s + at) : last_word(s, n, at);
}

static __always_inline bool has_key(const struct fcpy_set_filter *filter, u64 word,
				    unsigned int len)
{
	u64 hash = fcpy_key_hash(filter, word, len), bits = fcpy_key_bits(hash);

	fcpy_note(FCPY_EVENT_STEPS, 1);
	return (filter->keys[hash >> filter->key_shift] & bits) == bits;
}

static __always_inline bool has_short_key(const struct fcpy_set_filter *filter, u64 word)
{
	bool found = false;

	for (unsigned int lengths = filter->short_lengths; lengths; lengths &= lengths - 1)
		found |= has_key(filter, word, fcpy_first_bit(lengths));
	return found;
}

/* The second stage, for the @places that the gram at @at may have in a key */
static noinline size_t key_around(const struct fcpy_set_filter *filter, const u8 *s,
				  size_t n, size_t from, size_t at, unsigned int places)
{
	size_t first = FCPY_NEVER;

	while (places) {
		unsigned int bit = fcpy_first_bit(places), back = bit / 2;
		size_t start = at + filter->early - back;
		u64 word;

		places &= places - 1;
		if (unlikely(at + filter->early < from + back))
			continue;
		word = word_at(s, n, start);
		if (unlikely(bit % 2 ? has_short_key(filter, word) : has_key(filter, word, FCPY_KEY_MAX)))
			first = start;
	}
	return first;
}

static __always_inline unsigned int places_of(const struct fcpy_set_filter *filter, u32 gram)
{
	return filter->grams[fcpy_gram_index(gram, filter->gram_keep, filter->gram_shift)];
}

static __always_inline u64 sample(const struct fcpy_set_filter *filter, const u8 *at, u64 misses)
{
	return fcpy_shift_in_zero(misses, places_of(filter, fastcopy_get_le32(at)));
}

/*
 * Returns a bit for each of @count samples whose gram is in the table. It has no branch
 * on the data, because a hit is too common to mispredict.
 */
static __always_inline u64 sample_at_stride(const struct fcpy_set_filter *filter, const u8 *s,
					    size_t count, size_t stride)
{
	const u8 *at = s + count * stride;
	u64 misses = ~0ULL;

	/* From the last down, so that each adds its bit at the bottom. */
	for (; count % 4; count--) {
		at -= stride;
		misses = sample(filter, at, misses);
	}
	while (at != s) {
		at -= 4 * stride;
		misses = sample(filter, at + 3 * stride, misses);
		misses = sample(filter, at + 2 * stride, misses);
		misses = sample(filter, at + stride, misses);
		misses = sample(filter, at, misses);
	}
	return ~misses;
}

/* The bits of the table of grams that stand for short keys */
#define SHORT_PLACES	0xaa

/*
 * Whether the gram at @at, which only whole keys have, may be part of one here. It tries
 * every place, which is cheaper than to mispredict how many there are.
 */
static __always_inline bool has_whole_key(const struct fcpy_set_filter *filter, const u8 *at)
{
	bool found = false;

	for (unsigned int back = 0; back < filter->stride; back++)
		found |= has_key(filter, fastcopy_get_le64(at - back), FCPY_KEY_MAX);
	return found;
}

/* A constant stride saves an addition in each sample. */
static noinline u64 sample_grams(const struct fcpy_set_filter *filter, const u8 *s,
				 unsigned int count)
{
	switch (filter->stride) {
	case 1:
		return sample_at_stride(filter, s, count, 1);
	case 2:
		return sample_at_stride(filter, s, count, 2);
	case 3:
		return sample_at_stride(filter, s, count, 3);
	default:
		return sample_at_stride(filter, s, count, FCPY_GRAM_PLACES);
	}
}

static noinline size_t candidate_by_grams(const struct fcpy_set_filter *filter, const u8 *s,
					  size_t n, size_t from, size_t end)
{
	const unsigned int stride = filter->stride;
	/* The last key before @end has its last gram before here. */
	size_t stop = min(end + stride - 1, n), at = from, found;

	while (at < stop && at + sizeof(u32) <= n) {
		size_t room = min(stop, n - sizeof(u32) + 1) - at;
		unsigned int count = room >= BATCH * stride ? BATCH : DIV_ROUND_UP((u32)room, stride);

		fcpy_note(FCPY_EVENT_STEPS, count);
		for (u64 hits = sample_grams(filter, s + at, count); hits; hits &= hits - 1) {
			size_t hit = at + fcpy_first_bit(hits) * stride;
			unsigned int places = places_of(filter, fastcopy_get_le32(s + hit));

			if (likely(!(places & SHORT_PLACES) && hit >= FCPY_GRAM_PLACES &&
				   hit + FCPY_KEY_MAX <= n && !has_whole_key(filter, s + hit)))
				continue;
			found = key_around(filter, s, n, from, hit, places);
			if (found != FCPY_NEVER)
				return min(found, end);
		}
		at += count * stride;
	}

	/* A gram that ends in any byte at all may hang over the end of the data. */
	for (; at < stop; at += stride) {
		found = key_around(filter, s, n, from, at, places_of(filter, last_word(s, n, at)));
		if (found != FCPY_NEVER)
			return min(found, end);
	}
	return end;
}

/* Goes on while a body has enough positions. Returns whether it stopped at a candidate. */
static noinline bool skip_by_nibbles(const struct fcpy_set_filter *filter, const u8 *s, size_t n,
				     size_t *from, size_t end)
{
	FCPY_SECTION(section);
	size_t at = *from, stops = 0;
	bool found = false;

	if (!fcpy_section_open(&section))
		return false;
	while (end - at >= FCPY_BODY_MIN) {
		size_t span, skip;
		u64 word;

		if (fcpy_section_room(&section) < STOP_BYTES + FCPY_BODY_MIN)
			fcpy_section_renew(&section);
		span = min(end - at, fcpy_section_room(&section) - STOP_BYTES);
		skip = fcpy_vector(nibbles, s + at, span, &filter->nibbles);
		fcpy_section_charge(&section, skip + STOP_BYTES);
		fcpy_note(FCPY_EVENT_STEPS, skip + 1);
		at += skip;
		if (skip == span)
			continue;
		word = word_at(s, n, at);
		found = has_key(filter, word, FCPY_KEY_MAX) || has_short_key(filter, word);
		if (found || ++stops > STOPS_FREE + (at - *from) / STOP_EVERY)
			break;
		at++;
	}
	fcpy_section_close(&section);
	*from = at;
	return found;
}

size_t fcpy_set_candidate(const struct fcpy_set_filter *filter, const u8 *s, size_t n,
			  size_t from, size_t end)
{
	/* Vectors gain over twice as much here as for a pattern, so they pay from half the length. */
	if (filter->has_nibbles && end - from >= FCPY_THRESHOLD_MIN + FCPY_NIBBLE_BYTES &&
	    fcpy_section_pays(2 * (end - from), fcpy_section_threshold(&fcpy_plan.substring)) &&
	    skip_by_nibbles(filter, s, n, &from, min(end, n - FCPY_NIBBLE_BYTES + 1)))
		return from;
	return from < end ? candidate_by_grams(filter, s, n, from, end) : end;
}

/* Only one position has the bytes 0xfe, 0xfe, 0xfe and 0xfe. */
static bool works(u8 *a, u8 *b, size_t n)
{
	struct fcpy_nibbles nibbles = {};

	if (fcpy_tier == FCPY_TIER_GPR || !fcpy_can_shuffle())
		return true;
	for (unsigned int i = 0; i < FCPY_NIBBLE_BYTES; i++) {
		nibbles.of[i][0][FCPY_CHECK_ABSENT % 16] = 0x81;
		nibbles.of[i][1][FCPY_CHECK_ABSENT / 16] = 0x80;
		a[n - 2 + i] = FCPY_CHECK_ABSENT;
	}
	return fcpy_vector(nibbles, a, n, &nibbles) == n - 2;
}

/* Sets go by the thresholds of substring search, so they have no race. */
const struct fcpy_family fcpy_family_set = { .works = works };
