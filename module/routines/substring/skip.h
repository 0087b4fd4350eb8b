/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Skipping to the next candidate of a substring search, in general registers. Both
 * methods have the contract of the vector filters in backend.h, for any @n.
 */
#ifndef _FCPY_SUBSTRING_SKIP_H
#define _FCPY_SUBSTRING_SKIP_H

#include "words.h"

/* The third probe waits until the other two agree somewhere in 16 positions. */
static __always_inline size_t fcpy_filter_gpr(const u8 *s, size_t n,
					      const struct fcpy_probes *probes)
{
	size_t i = 0;

	if (FCPY_USE_WORDS && n >= 16) {
		while (i < n - 16 && !fcpy_has_pair(probes, s + i))
			i += 16;
		if (likely(i >= n - 16 && !fcpy_has_pair(probes, s + n - 16)))
			return n;
	}
	return i + fcpy_filter_words(s + i, n - i, probes);
}

/* For a needle with grams. It gives up, with a false candidate, once too many samples hit in vain. */
static __always_inline size_t fcpy_sample_grams(const struct fcpy_needle *needle, const u8 *s,
						size_t n)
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

#endif /* _FCPY_SUBSTRING_SKIP_H */
