// SPDX-License-Identifier: GPL-2.0-only
/* Making a pattern: studying a needle once, for many searches. */

#include <linux/minmax.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "backend.h"
#include "engine.h"
#include "frequency.h"

/* For a shorter needle, a stride is less than the filter takes in one word. */
#define SAMPLE_FROM	12

/* Choosing the probes looks no further, so that a long needle is no slower to study. */
#define PROBES_WITHIN	256

const size_t __fastcopy_digest_at = offsetof(struct fastcopy_pattern, digest);

/* How little the byte at @at would add to the @taken probes so far */
static size_t probe_cost(const struct fcpy_needle *needle, unsigned int taken, size_t at)
{
	size_t cost = fcpy_byte_frequency(needle->bytes[at]);

	for (unsigned int i = 0; i < taken; i++) {
		size_t other = needle->probes.at[i];

		/* The same place again is the last resort, and the same value the last but one. */
		if (at == other)
			cost += 256;
		if (needle->bytes[at] == needle->bytes[other])
			cost += 64;
		/* Neighbours tend to come together, as "th" does. */
		if (at + 1 == other || at == other + 1)
			cost += 8;
	}
	return cost;
}

static void choose_probes(struct fcpy_needle *needle)
{
	struct fcpy_probes *probes = &needle->probes;

	probes->keep = needle->folds ? ~fcpy_splat(FCPY_CASE_BIT) : ~0ULL;
	for (unsigned int i = 0; i < ARRAY_SIZE(probes->at); i++) {
		size_t least = ~(size_t)0;

		for (size_t at = 0; at < min_t(size_t, needle->m, PROBES_WITHIN); at++) {
			size_t cost = probe_cost(needle, i, at);

			if (cost < least) {
				least = cost;
				fcpy_probe_set(probes, i, needle->bytes, at);
			}
		}
	}
}

/* Hashing a gram reads the word that ends with it. The borders lie before the first. */
static void enter_grams(struct fcpy_needle *needle, struct fcpy_grams *grams)
{
	/* Longer grams are rarer in text, and shorter ones make a longer stride. */
	size_t m = needle->m, width = min_t(size_t, 2 + m / 4, 8);

	grams->keep = needle->probes.keep << 8 * (8 - width);
	grams->stride = min_t(size_t, m - width + 1, 255);
	for (size_t rank = 1; rank <= grams->stride; rank++)
		grams->rank[fcpy_gram_hash(grams, needle->bytes + m - grams->stride + rank)] = rank;
	needle->grams = grams;

	/*
	 * A sample takes a little longer than a vector of 32 bytes. So each 8 bytes of
	 * stride about halve what a section can gain, and from 40 it gains nothing.
	 */
	grams->gain = grams->stride < 40 ? grams->stride / 8 : 8 * sizeof(size_t) - 1;
}

static void make_digest(struct __fastcopy_digest *digest, const struct fcpy_needle *needle)
{
	size_t at = min_t(size_t, needle->m, 255), last = needle->m - 1;

	memset(digest->first, at, sizeof(digest->first));
	while (at--)
		digest->first[__fastcopy_byte_class(needle->bytes[at])] = at;
	digest->last_at = last;
	digest->last = needle->bytes[last];
	digest->last_fold = needle->folds ? needle->folds[last] : 0;
}

static void prepare_for_streams(struct fastcopy_pattern *pattern)
{
	const struct fcpy_needle *needle = &pattern->needle;

	for (unsigned int i = 0; i < ARRAY_SIZE(pattern->opening); i++)
		pattern->opening[i] = fcpy_splat(needle->bytes[min_t(size_t, i, needle->m - 1)]);
	make_digest(&pattern->digest, needle);
	for (size_t i = 1; i < needle->m; i++)
		pattern->borders[i] = fcpy_pattern_step(pattern, pattern->borders[i - 1],
							needle->bytes[i]);
}

static void copy_needle(struct fastcopy_pattern *pattern, const u8 *needle, size_t m,
			bool ignore_case)
{
	u8 *bytes = (u8 *)(pattern->borders + m), *folds = bytes + m;

	for (size_t i = 0; i < m; i++) {
		bytes[i] = needle[i];
		if (ignore_case && fcpy_is_letter(bytes[i])) {
			bytes[i] |= FCPY_CASE_BIT;
			folds[i] = FCPY_CASE_BIT;
			pattern->needle.folds = folds;
		}
	}
	pattern->needle.bytes = bytes;
	pattern->needle.m = m;
}

struct fastcopy_pattern *FCPY_ENTRY(pattern_alloc)(const void *needle, size_t m,
						   unsigned int flags, gfp_t gfp)
{
	bool ignore_case = flags & FASTCOPY_IGNORE_CASE;
	struct fastcopy_pattern *pattern;

	if (!m || flags & ~FASTCOPY_IGNORE_CASE)
		return ERR_PTR(-EINVAL);
	if (m > FASTCOPY_PATTERN_MAX)
		return ERR_PTR(-E2BIG);
	pattern = kzalloc(fcpy_pattern_bytes(m, flags), gfp);
	if (!pattern)
		return ERR_PTR(-ENOMEM);

	copy_needle(pattern, needle, m, ignore_case);
	choose_probes(&pattern->needle);
	prepare_for_streams(pattern);
	if (!FCPY_USE_WORDS || m < SAMPLE_FROM)
		return pattern;

	/* By itself the table fills a slab object. With the rest it would take twice that. */
	pattern->grams.rank = kzalloc(1 << FCPY_GRAM_BITS, gfp);
	if (!pattern->grams.rank) {
		kfree(pattern);
		return ERR_PTR(-ENOMEM);
	}
	enter_grams(&pattern->needle, &pattern->grams);
	return pattern;
}

void FCPY_ENTRY(pattern_free)(struct fastcopy_pattern *pattern)
{
	if (!pattern || IS_ERR(pattern))
		return;
	kfree(pattern->grams.rank);
	kfree(pattern);
}
