// SPDX-License-Identifier: GPL-2.0-only
/*
 * Building Teddy's tables for a small set: a few rare bytes of each key, in one of
 * eight groups. The halves of the bytes in a group mix to make other bytes, so each key
 * joins the group that it widens least.
 */

#include <linux/sched.h>

#include "filter.h"
#include "frequency.h"

/* In text, Teddy stops too often from about here. In encrypted data it would still win. */
#define TEDDY_MAX	32

/* One for each bit of a byte */
#define GROUPS		8

/* Bytes that another key has too, such as ".com", count against a choice as a common letter does. */
#define SHARED_COST	50

/* The first and last bytes of names and words are the least their own. Each counts this much. */
#define AFFIX_BYTES	4
#define AFFIX_COST	25

/**
 * struct builder - what choosing needs
 * @filter: is being built
 * @needles: the caller's
 * @count: their number
 * @ignore_case: whether letters have two forms
 * @frequency: fcpy_byte_frequency(), as a table
 */
struct builder {
	struct fcpy_set_filter *filter;
	const struct fastcopy_needle *needles;
	u32 count;
	bool ignore_case;
	u8 frequency[256];
};

/* What a group accepts: for each place and half of a byte, a bit for each value */
struct group {
	u16 halves[FCPY_TEDDY_BYTES][2];
};

/* Teddy's bytes start here or later. */
static size_t first_choice(const struct fastcopy_needle *needle)
{
	size_t len = fcpy_key_length(needle);

	return len - min_t(size_t, len, FCPY_TEDDY_REACH);
}

static unsigned int times_shared(const struct builder *b, const u8 *bytes)
{
	u32 word = fastcopy_get_le32(bytes);
	unsigned int times = 0;

	static_assert(sizeof(word) == FCPY_TEDDY_BYTES);
	for (const struct fastcopy_needle *other = b->needles; other < b->needles + b->count; other++) {
		for (size_t at = first_choice(other); at + sizeof(word) <= fcpy_key_length(other); at++)
			times += !((fastcopy_get_le32(other->bytes + at) ^ word) & b->filter->keep);
	}
	return times;
}

/* The offset of the bytes that the data is least likely to have */
static size_t choose_bytes(const struct builder *b, const struct fastcopy_needle *needle)
{
	const u8 *key = needle->bytes;
	unsigned int least = ~0U;
	size_t best = 0;

	for (size_t at = first_choice(needle); at + FCPY_TEDDY_BYTES <= fcpy_key_length(needle); at++) {
		unsigned int cost = SHARED_COST * times_shared(b, key + at);

		for (size_t i = at; i < at + FCPY_TEDDY_BYTES; i++) {
			cost += b->frequency[key[i]];
			if (i < AFFIX_BYTES || i + AFFIX_BYTES >= needle->len)
				cost += AFFIX_COST;
		}
		if (cost < least) {
			least = cost;
			best = at;
		}
	}
	return best;
}

/* @old, with the @len bytes at @bytes added. Beyond those, any byte will do. */
static struct group widen(const struct builder *b, struct group old, const u8 *bytes, size_t len)
{
	for (unsigned int i = 0; i < FCPY_TEDDY_BYTES; i++) {
		u16 *halves = old.halves[i];

		halves[0] |= i < len ? 1 << bytes[i] % 16 : 0xffff;
		halves[1] |= i < len ? 1 << bytes[i] / 16 : 0xffff;
		if (i < len && b->ignore_case && fcpy_is_letter(bytes[i]))
			halves[1] |= 1 << (bytes[i] ^ FCPY_CASE_BIT) / 16;
	}
	return old;
}

/* In proportion to how often it lets a position pass. A byte's share goes by its rank squared. */
static u64 width(const struct builder *b, const struct group *group)
{
	u64 product = 1;

	for (unsigned int i = 0; i < FCPY_TEDDY_BYTES; i++) {
		unsigned int sum = 0;

		for (unsigned int byte = 0; byte < 256; byte++) {
			if (group->halves[i][0] >> byte % 16 & group->halves[i][1] >> byte / 16 & 1)
				sum += 1 + b->frequency[byte] * b->frequency[byte] / 32;
		}
		product *= sum;
	}
	return product;
}

static void place_needle(const struct builder *b, struct group *groups,
			 const struct fastcopy_needle *needle)
{
	const u8 *bytes = needle->bytes + choose_bytes(b, needle);
	struct group *best = groups;
	u64 least = ~0ULL;

	for (struct group *group = groups; group < groups + GROUPS; group++) {
		struct group wider = widen(b, *group, bytes, needle->len);
		u64 growth = width(b, &wider) - width(b, group);

		if (growth < least) {
			least = growth;
			best = group;
		}
	}
	*best = widen(b, *best, bytes, needle->len);
}

static void enter_group(struct fcpy_teddy *teddy, const struct group *group, u8 bit)
{
	for (unsigned int i = 0; i < FCPY_TEDDY_BYTES; i++) {
		for (unsigned int value = 0; value < 16; value++) {
			teddy->of[i][0][value] |= group->halves[i][0] >> value & 1 ? bit : 0;
			teddy->of[i][1][value] |= group->halves[i][1] >> value & 1 ? bit : 0;
		}
	}
}

void fcpy_teddy_build(struct fcpy_set_filter *filter, const struct fastcopy_needle *needles,
		      u32 count, bool ignore_case)
{
	struct builder b = {
		.filter = filter, .needles = needles, .count = count, .ignore_case = ignore_case,
	};
	struct group groups[GROUPS] = {};

	filter->has_teddy = count <= TEDDY_MAX && fcpy_can_shuffle();
	if (!filter->has_teddy)
		return;
	for (unsigned int byte = 0; byte < ARRAY_SIZE(b.frequency); byte++)
		b.frequency[byte] = fcpy_byte_frequency(byte);

	/* A short needle widens a group most, so those choose first, while groups are empty. */
	for (size_t len = 1; len <= FCPY_TEDDY_BYTES; len++) {
		for (u32 i = 0; i < count; i++) {
			if (min_t(size_t, needles[i].len, FCPY_TEDDY_BYTES) == len)
				place_needle(&b, groups, &needles[i]);
			cond_resched();
		}
	}
	for (unsigned int i = 0; i < GROUPS; i++)
		enter_group(&filter->teddy, &groups[i], 1 << i);
}
