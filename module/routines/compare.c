// SPDX-License-Identifier: GPL-2.0-only
/* Comparisons: long ones, and those that are memcmp with another kind of answer. */

#include <linux/minmax.h>

#include "lead.h"
#include "section.h"
#include "setup.h"

static noinline int compare_in_section(const void *a, const void *b, size_t n)
{
	FCPY_SECTION(section);
	size_t done = 0;
	int order;

	if (!fcpy_section_open(&section))
		return fcpy_memcmp_gpr(a, b, n);
	do {
		size_t len = fcpy_section_chunk(&section, n - done);

		order = fcpy_vector(memcmp, a + done, b + done, len);
		done += len;
	} while (unlikely(done < n) && !order);
	fcpy_section_close(&section);
	return order;
}

int fcpy_memcmp_long(const void *a, const void *b, size_t n)
{
	size_t threshold = fcpy_section_threshold(&fcpy_plan.compare);
	size_t lead = fcpy_compare_lead(threshold), done = FCPY_ENTRY_LEAD;

	if (n >= threshold && lead) {
		int order = fcpy_memcmp_gpr(a + done, b + done, lead);

		if (order)
			return order;
		done += lead;
	}
	if (fcpy_section_pays(n, threshold))
		return compare_in_section(a + done, b + done, n - done);
	return fcpy_memcmp_gpr(a + done, b + done, n - done);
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

static void trial(u8 *dst, u8 *src, size_t n)
{
	/* Earlier races have written to @dst, and a difference would end the call. */
	FCPY_ENTRY(memcmp)(src, src + FCPY_WORKLOAD_MAX + FCPY_PAGE / 2, n);
}

static void race(struct fcpy_planner *p)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	fcpy_race_section(p, &p->plan.compare, FCPY_COMPARE_LEAST);
}

const struct fcpy_family fcpy_family_compare = { works, race };
