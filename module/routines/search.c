// SPDX-License-Identifier: GPL-2.0-only
/*
 * Long searches for a byte. As comparisons do, they start in general
 * registers, so that an early match opens no section.
 */

#include <linux/minmax.h>
#include <linux/string.h>

#include "lead.h"
#include "section.h"
#include "setup.h"
#include "word.h"

static size_t left_in_page(const void *p)
{
	return FCPY_PAGE - (uintptr_t)p % FCPY_PAGE;
}

void *fcpy_memchr_straddle(const void *s, int c, size_t n)
{
	size_t head = left_in_page(s);

	return FCPY_ENTRY(memchr)(s, c, head) ?:
	       FCPY_ENTRY(memchr)(s + head, c, n - head);
}

#ifdef CONFIG_KASAN_HW_TAGS
void *fcpy_memchr_tagged(const void *s, int c, size_t n)
{
	return fcpy_memchr_words(s, c, n, false);
}
#endif

static noinline void *memchr_in_section(const void *s, int c, size_t n)
{
	FCPY_SECTION(section);
	size_t done = 0;
	void *found;

	if (!fcpy_section_open(&section))
		return fcpy_memchr_gpr(s, c, n);
	do {
		size_t len = fcpy_section_chunk(&section, n - done);

		found = fcpy_vector(memchr, s + done, c, len);
		done += len;
	} while (unlikely(done < n) && !found);
	fcpy_section_close(&section);
	return found;
}

void *fcpy_memchr_long(const void *s, int c, size_t n)
{
	size_t threshold = fcpy_section_threshold(&fcpy_plan.search);
	size_t lead = fcpy_search_lead(threshold), done = FCPY_ENTRY_LEAD;

	/*
	 * A vector body's first block must lie in one page. Chunks are whole
	 * pages long, so what holds for the first holds for all.
	 */
	if (unlikely(left_in_page(s + lead) < FCPY_SCAN_BLOCK))
		lead += left_in_page(s + lead);

	if (n >= lead + FCPY_BODY_MIN + FCPY_LEAD_STEP && fcpy_section_pays(n, threshold)) {
		/* In aligned steps, of which the last may run a little past the lead */
		done -= (uintptr_t)(s + done) % FCPY_LEAD_STEP;
		if (lead > FCPY_ENTRY_LEAD)
			done += fcpy_skip_other_bytes(s + done, c, lead - done + FCPY_LEAD_STEP - 1);
		if (lead == FCPY_ENTRY_LEAD || done >= lead)
			return memchr_in_section(s + lead, c, n - lead);
	}

	/* A body's first bytes lie in one page if they are aligned, or are the range's first. */
	done -= min_t(size_t, (uintptr_t)(s + done) % FCPY_BODY_MIN, done);
	return fcpy_memchr_gpr(s + done, c, n - done);
}

static noinline void *memchr_inv_in_section(const void *s, int c, size_t n)
{
	FCPY_SECTION(section);
	size_t done = 0;
	void *found;

	if (!fcpy_section_open(&section))
		return fcpy_memchr_inv_gpr(s, c, n);
	do {
		size_t len = fcpy_section_chunk(&section, n - done);

		found = fcpy_vector(memchr_inv, s + done, c, len);
		done += len;
	} while (unlikely(done < n) && !found);
	fcpy_section_close(&section);
	return found;
}

void *fcpy_memchr_inv_long(const void *s, int c, size_t n)
{
	size_t threshold = fcpy_section_threshold(&fcpy_plan.compare);
	size_t lead = fcpy_compare_lead(threshold), done = FCPY_ENTRY_LEAD;

	if (n >= threshold) {
		done += fcpy_skip_byte(s + done, c, lead - done);
		if (done == lead && fcpy_section_pays(n, threshold))
			return memchr_inv_in_section(s + done, c, n - done);
	}
	return fcpy_memchr_inv_gpr(s + done, c, n - done);
}

static bool works(u8 *a, u8 *b, size_t n)
{
	bool absent = !fcpy_body(memchr, a, FCPY_CHECK_ABSENT, n);

	a[n - 2] = FCPY_CHECK_ABSENT;
	memset(b, FCPY_CHECK_ABSENT, n - 1);
	return absent && fcpy_body(memchr, a, FCPY_CHECK_ABSENT, n) == a + n - 2 &&
	       fcpy_body(memchr_inv, b, FCPY_CHECK_ABSENT, n) == b + n - 1;
}

static void trial(u8 *dst, u8 *src, size_t n)
{
	FCPY_ENTRY(memchr)(src, 1, n);
}

static void race(struct fcpy_planner *p)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	fcpy_race_section(p, &p->plan.search, FCPY_SEARCH_LEAST);
}

const struct fcpy_family fcpy_family_search = { .works = works, .race = race };
