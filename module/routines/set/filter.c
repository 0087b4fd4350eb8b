// SPDX-License-Identifier: GPL-2.0-only
/*
 * Running the filter of a set, which finds where a key may end.
 *
 * The first stage is a shift-or over pairs of bytes, after Hyperscan's FDR. A word holds
 * FCPY_BUCKETS bits for each of FCPY_BLOCK ends. Each pair sets those of the ends and
 * buckets that it rules out, and a bit that stays clear goes on to the second stage: a
 * Bloom filter of the keys. For a small set, Teddy runs ahead of both in vectors.
 */

#include "compat.h"
#include "filter.h"
#include "section.h"
#include "setup.h"

static_assert(FCPY_BUCKETS * FCPY_TAIL == 32 && FCPY_BUCKETS * FCPY_BLOCK == 64);

/*
 * The second stage may take one hash for each byte passed, and this many more. Beyond
 * that, or that many for one end, the automaton is as fast, so the end is let through.
 */
#define HASHES_FREE	64

/* What a section is charged when Teddy stops in vain, as for a pattern's candidate */
#define STOP_BYTES	192

/*
 * Such a stop takes as long as vectors save over this many bytes. Where they come more
 * often, but for a few by chance, the shift-or goes on alone.
 */
#define STOP_EVERY	128
#define STOPS_FREE	4

static __always_inline bool has_hash(const struct fcpy_set_filter *filter, u64 hash)
{
	u64 bits = fcpy_bloom_bits(hash);

	return (fcpy_key_slot(filter, hash)->bloom & bits) == bits;
}

/* Whether a long key may end at @end, given the @hash of the tail there */
static __always_inline bool has_long_key(const struct fcpy_set_filter *filter, const u8 *s,
					 size_t end, u64 hash, size_t *hashes)
{
	size_t most = *hashes + HASHES_FREE;

	for (u64 lengths = fcpy_key_slot(filter, hash)->lengths; lengths; lengths &= lengths - 1) {
		size_t len = fcpy_first_bit(lengths) + 1;

		if (len > end)
			break;
		*hashes += len / FCPY_TAIL;
		if (*hashes > most || has_hash(filter, fcpy_key_hash(filter, hash, s + end - len, len)))
			return true;
	}
	return false;
}

/* The second stage: whether a key with a tail of one of these @lengths may end at @end */
static __always_inline bool has_key(const struct fcpy_set_filter *filter, const u8 *s, size_t end,
				    unsigned int lengths, size_t *hashes)
{
	u64 last = likely(end >= 8) ? fastcopy_get_le64(s + end - 8) :
				      fastcopy_get_le64(s) << 8 * (8 - end);

	/* The automaton skips a run at once, where this might fail at each of its bytes. */
	if (fcpy_is_run(last))
		return true;
	do {
		unsigned int len = fcpy_first_bit(lengths);
		u64 hash = fcpy_tail_hash(filter, last, len);

		++*hashes;
		if (has_hash(filter, hash))
			return len < FCPY_TAIL || has_long_key(filter, s, end, hash, hashes);
		lengths &= lengths - 1;
	} while (lengths);
	return false;
}

/* What the pair at @p rules out, of the FCPY_TAIL ends that follow its first byte */
static __always_inline u64 pair(const struct fcpy_shift_or *table, const u8 *p)
{
	size_t index = fastcopy_get_le16(p);

	/* Else GCC masks 16 bits, and widens them again. */
	OPTIMIZER_HIDE_VAR(index);
	return table->misses[index & table->index_mask];
}

/* The same for every other pair in eight bytes, of the ends that follow the first */
static __always_inline u64 four_pairs(const struct fcpy_shift_or *table, const u8 *p)
{
	return pair(table, p) | pair(table, p + 2) << 2 * FCPY_BUCKETS |
	       pair(table, p + 4) << 4 * FCPY_BUCKETS | pair(table, p + 6) << 6 * FCPY_BUCKETS;
}

/* What the even pairs before the block at @at rule out in it */
static __always_inline u64 before_block(const struct fcpy_shift_or *table, const u8 *s, size_t at)
{
	return at >= 8 ? four_pairs(table, s + at - 8) >> 32 : table->too_early >> FCPY_BUCKETS * at;
}

/*
 * What the odd pairs rule out in it. Of those before it, only the last two rule out enough
 * to be worth a load. The last pair would reach past it, and needs no second byte.
 */
static __always_inline u64 odd_pairs(const struct fcpy_shift_or *table, const u8 *s, size_t at)
{
	const u8 *p = s + at;
	u64 misses = 0;

	if (at >= 3)
		misses = pair(table, p - 3) >> 3 * FCPY_BUCKETS | pair(table, p - 1) >> FCPY_BUCKETS;
	return misses | four_pairs(table, p + 1) << FCPY_BUCKETS |
	       pair(table, p + 9) << 9 * FCPY_BUCKETS | pair(table, p + 11) << 11 * FCPY_BUCKETS |
	       pair(table, p + 13) << 13 * FCPY_BUCKETS | (u64)table->misses[p[15]] << 15 * FCPY_BUCKETS;
}

/* The first end after @at, in the block at @block, that passes all tests; or 0 */
static __always_inline size_t confirm(const struct fcpy_set_filter *filter, const u8 *s, size_t at,
				      size_t block, u64 misses, size_t *hashes)
{
	u64 hits = ~(misses | odd_pairs(&filter->shift_or, s, block));

	for (; hits; hits &= hits - 1) {
		unsigned int bit = fcpy_first_bit(hits);
		unsigned int lengths = filter->shift_or.lengths[bit % FCPY_BUCKETS];
		size_t end = block + bit / FCPY_BUCKETS + 1;

		if (has_key(filter, s, end, lengths, hashes) || *hashes > HASHES_FREE + end - at)
			return end;
	}
	return 0;
}

/*
 * Moves *@block on to the first, up to @last, in which the even pairs leave some end, and
 * returns their misses there. If there is none it returns all ones, past @last. *@carry
 * is what they rule out in the block after.
 */
static __always_inline u64 next_block(const struct fcpy_shift_or *table, const u8 **block,
				      const u8 *last, u64 *carry)
{
	const struct fcpy_shift_or local = { .misses = table->misses, .index_mask = table->index_mask };

	for (; *block <= last; *block += FCPY_BLOCK) {
		u64 low = four_pairs(&local, *block) | *carry;
		u64 high = four_pairs(&local, *block + 8) | low >> 32;

		*carry = high >> 32;
		if ((u32)(low & high) != ~0U)
			return (u32)low | high << 32;
	}
	return ~0ULL;
}

/* As fcpy_shift_or_find(), but it may give up once it has looked at the end @stop. */
static __always_inline size_t shift_or(const struct fcpy_set_filter *filter, const u8 *s, size_t n,
				       size_t at, size_t stop)
{
	const u8 *last = s + min(stop - 1, n - FCPY_BLOCK);
	size_t done = at, hashes = 0, end = 0;

	/* A last, partial block is moved back to end where the data does. That is a second turn. */
	while (done < stop && !end) {
		size_t first = min(done, n - FCPY_BLOCK);
		u64 carry = before_block(&filter->shift_or, s, first), misses;
		u64 seen = (1ULL << FCPY_BUCKETS * (done - first)) - 1;
		const u8 *block = s + first;

		while (!end && (misses = next_block(&filter->shift_or, &block, last, &carry)) != ~0ULL) {
			end = confirm(filter, s, at, block - s, misses | seen, &hashes);
			block += FCPY_BLOCK;
		}
		done = block - s;
	}
	fcpy_note(FCPY_EVENT_STEPS, ((end ?: done) - at) / 2 + hashes);
	return end;
}

size_t fcpy_shift_or_find(const struct fcpy_set_filter *filter, const u8 *s, size_t n, size_t at)
{
	return shift_or(filter, s, n, at, n);
}

/*
 * Teddy finds a few bytes near the end of each key, and the shift-or checks the block of
 * ends that follows them. This goes on while a body has enough positions. No key ends
 * by the new *@at, unless the result is one.
 */
static __always_inline size_t teddy(const struct fcpy_set_filter *filter, const u8 *s, size_t n,
				    size_t *at, struct fcpy_section *section)
{
	size_t pos = *at - min_t(size_t, *at, FCPY_TEDDY_REACH - 1), first = pos, stops = 0, end = 0;
	const size_t positions = n - FCPY_TEDDY_BYTES + 1;

	while (!end && positions - pos >= FCPY_BODY_MIN &&
	       stops <= STOPS_FREE + (pos - first) / STOP_EVERY) {
		size_t span, skip, stop;

		if (fcpy_section_room(section) < STOP_BYTES + FCPY_BODY_MIN)
			fcpy_section_renew(section);
		span = min(positions - pos, fcpy_section_room(section) - STOP_BYTES);
		skip = fcpy_vector(teddy, s + pos, span, &filter->teddy);
		fcpy_section_charge(section, skip + STOP_BYTES);
		fcpy_note(FCPY_EVENT_STEPS, skip / 2 + 1);
		pos += skip;
		*at = max(*at, pos);
		if (skip == span)
			continue;
		stop = min(pos + FCPY_TEDDY_REACH, n);
		end = shift_or(filter, s, n, *at, stop);
		*at = max(*at, stop);
		stops++;
		pos++;
	}

	/* Only a key that is shorter than Teddy's bytes could start later. */
	if (pos == positions && filter->shortest >= FCPY_TEDDY_BYTES)
		*at = n;
	return end;
}

size_t fcpy_teddy_find(const struct fcpy_set_filter *filter, const u8 *s, size_t n, size_t at)
{
	FCPY_SECTION(section);
	size_t end = 0;

	if (fcpy_section_open(&section)) {
		end = teddy(filter, s, n, &at, &section);
		fcpy_section_close(&section);
	}
	return end || at == n ? end : fcpy_shift_or_find(filter, s, n, at);
}

/* Only one position has the bytes 0xfe, 0xfe, 0xfe and 0xfe. */
static bool works(u8 *a, u8 *b, size_t n)
{
	struct fcpy_teddy tables = {};

	if (fcpy_tier == FCPY_TIER_GPR || !fcpy_can_shuffle())
		return true;
	for (unsigned int i = 0; i < FCPY_TEDDY_BYTES; i++) {
		tables.of[i][0][FCPY_CHECK_ABSENT % 16] = 0x81;
		tables.of[i][1][FCPY_CHECK_ABSENT / 16] = 0x80;
		a[n - 2 + i] = FCPY_CHECK_ABSENT;
	}
	return fcpy_vector(teddy, a, n, &tables) == n - 2;
}

/* Sets go by the thresholds of substring search, so they have no race. */
const struct fcpy_family fcpy_family_set = { .works = works };
