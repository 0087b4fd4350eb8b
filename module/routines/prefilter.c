// SPDX-License-Identifier: GPL-2.0-only
/* The filter of substring search in general registers, for long ranges. */

#include "prefilter.h"

/* As fcpy_zero_marks() of the first two probes, but with other bits set too */
static __always_inline u64 pair_marks(const struct fcpy_probes *probes, const u8 *s)
{
	u64 diff = (fcpy_probe_word(probes, 0, s) | fcpy_probe_word(probes, 1, s)) &
		   probes->keep;

	return (diff - FCPY_ONES) & ~diff;
}

/* The third probe waits until the other two agree somewhere in 16 positions. */
size_t fcpy_filter_gpr(const u8 *s, size_t n, const struct fcpy_probes *probes)
{
	const u8 *p = s, *end = s + n;

	if (FCPY_USE_WORDS && n > 16) {
		while (p < end - 16 &&
		       !((pair_marks(probes, p) | pair_marks(probes, p + 8)) & FCPY_HIGHS))
			p += 16;
		if (p > end - 8)
			p = end - 8;
	}
	return p - s + fcpy_filter_words(p, end - p, probes);
}
