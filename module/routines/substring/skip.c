// SPDX-License-Identifier: GPL-2.0-only
/* Skipping to the next candidate of a substring search, in general registers. */

#include "engine.h"

static noinline size_t filter_from(const u8 *s, size_t n, const struct fcpy_probes *probes,
				   size_t i)
{
	return i + fcpy_filter_words(s + i, n - i, probes);
}

/* The third probe waits until the other two agree somewhere in 16 positions. */
size_t fcpy_filter_gpr(const u8 *s, size_t n, const struct fcpy_probes *probes)
{
	if (!FCPY_USE_WORDS || n < 16)
		return filter_from(s, n, probes, 0);
	for (size_t i = 0; i < n - 16; i += 16)
		if (fcpy_has_pair(probes, s + i))
			return filter_from(s, n, probes, i);
	return fcpy_has_pair(probes, s + n - 16) ? filter_from(s, n, probes, n - 16) : n;
}

size_t fcpy_sample(const struct fcpy_needle *needle, const u8 *s, size_t n)
{
	const struct fcpy_grams *grams = needle->grams;
	const size_t stride = grams->stride;
	const u8 *first = s + needle->m;
	size_t i = 0, rank;

	for (size_t hits = 0;; hits++, i++) {
		for (; i + stride < n; i += 2 * stride)
			if (fcpy_gram_rank(grams, first + i) |
			    fcpy_gram_rank(grams, first + i + stride))
				break;
		if (i >= n)
			return n;
		rank = fcpy_gram_rank(grams, first + i);
		if (!rank) {
			i += stride;
			if (i >= n)
				return n;
			rank = fcpy_gram_rank(grams, first + i);
		}
		i += stride - rank;
		if (i >= n)
			return n;
		if (!fcpy_word_diff(needle, s + i, 0) || hits > 1 + i / 16)
			return i;
	}
}
