// SPDX-License-Identifier: GPL-2.0-only
/* Comparisons: long ones, and those that are memcmp with another kind of answer. */

#include <linux/minmax.h>

#include "chunks.h"
#include "setup.h"

FCPY_DEFINE_SECTIONS(int, compare, const void *, const void *, FCPY_TWO_RANGES | FCPY_STOPS,
		     fcpy_vector(memcmp, p, arg, n), fcpy_memcmp_gpr(p, arg, n))

int fcpy_memcmp_long(const void *a, const void *b, size_t n)
{
	size_t threshold = fcpy_section_threshold(FCPY_COMPARE);
	size_t lead = fcpy_compare_lead(threshold);
	bool pays = n >= threshold;

	a += FCPY_ENTRY_LEAD;
	b += FCPY_ENTRY_LEAD;
	n -= FCPY_ENTRY_LEAD;
	if (pays && lead) {
		int order = fcpy_memcmp_gpr(a, b, lead);

		if (order)
			return order;
		a += lead;
		b += lead;
		n -= lead;
	}
	if (!pays || !fcpy_may_try_section())
		return fcpy_memcmp_gpr(a, b, n);
	return compare_sections(a, b, n);
}

bool fcpy_equal_long(const void *a, const void *b, size_t n)
{
	return !FCPY_ENTRY(memcmp)(a, b, n);
}

int FCPY_ENTRY(compare)(const void *a, size_t an, const void *b, size_t bn)
{
	int order = FCPY_ENTRY(memcmp)(a, b, min(an, bn));

	if (order)
		return order < 0 ? -1 : 1;
	return (an > bn) - (an < bn);
}

static bool works(u8 *a, u8 *b, size_t n)
{
	bool same = !fcpy_body(memcmp, a, b, n);

	a[n - 2] = FCPY_CHECK_ABSENT;
	return same && fcpy_body(memcmp, a, b, n) > 0 && fcpy_body(memcmp, b, a, n) < 0;
}

static void trial(u8 *a, u8 *b, size_t n)
{
	FCPY_ENTRY(memcmp)(a, b, n);
}

const struct fcpy_family fcpy_family_compare = { works, trial };
