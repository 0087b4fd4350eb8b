// SPDX-License-Identifier: GPL-2.0-only
/* Comparisons: long ones, and those that are memcmp with another kind of answer. */

#include <linux/minmax.h>

#include "lead.h"
#include "section.h"
#include "setup.h"
#include "word.h"

static noinline const u8 *mismatch_in_section(const void *a, const void *b, size_t n)
{
	FCPY_SECTION(section);
	size_t done = 0;
	const u8 *found;

	if (!fcpy_section_open(&section))
		return fcpy_mismatch_gpr(a, b, n);
	do {
		size_t len = fcpy_section_chunk(&section, n - done);

		found = fcpy_vector(mismatch, a + done, b + done, len);
		done += len;
	} while (unlikely(done < n) && !found);
	fcpy_section_close(&section);
	return found;
}

/* Not zero once a difference was found, even if the bytes have changed since */
static __always_inline int compare_in_section(const u8 *a, const u8 *b, size_t n)
{
	const u8 *found = mismatch_in_section(a, b, n);

	if (!found)
		return 0;
	return *found < b[found - a] ? -1 : 1;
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

static noinline const u8 *mismatch_long(const void *a, const void *b, size_t n)
{
	size_t threshold = fcpy_section_threshold(&fcpy_plan.compare);
	size_t lead = FCPY_BODY_MIN + fcpy_compare_lead(threshold);
	const u8 *found;

	if (n < threshold)
		return fcpy_mismatch_gpr(a, b, n);
	found = fcpy_mismatch_gpr(a, b, lead);
	if (found)
		return found;
	if (fcpy_section_pays(n, threshold))
		return mismatch_in_section(a + lead, b + lead, n - lead);
	return fcpy_mismatch_gpr(a + lead, b + lead, n - lead);
}

size_t FCPY_ENTRY(mismatch)(const void *a, const void *b, size_t n)
{
	const void *found;

	if (n < FCPY_BODY_MIN)
		return fcpy_common_prefix(a, b, n);
	found = n < READ_ONCE(fcpy_entry_plan.compare_long_from) ? fcpy_mismatch_gpr(a, b, n) :
								   mismatch_long(a, b, n);
	return found ? found - a : n;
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
	bool same = !fcpy_body(mismatch, a, b, n);

	a[n - 2] = FCPY_CHECK_ABSENT;
	return same && fcpy_body(mismatch, a, b, n) == a + n - 2 &&
	       fcpy_memcmp_gpr(a, b, n) > 0 && fcpy_memcmp_gpr(b, a, n) < 0;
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

const struct fcpy_family fcpy_family_compare = { .works = works, .race = race };
