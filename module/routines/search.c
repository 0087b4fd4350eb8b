// SPDX-License-Identifier: GPL-2.0-only
/*
 * Long searches for a byte. As comparisons do, they start in general
 * registers, so that an early match opens no section.
 */

#include <linux/minmax.h>
#include <linux/string.h>

#include "chunks.h"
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

FCPY_DEFINE_SECTIONS(void *, memchr, const void *, int, FCPY_STOPS,
		     fcpy_vector(memchr, p, arg, n), fcpy_memchr_gpr(p, arg, n))

static noinline void *memchr_after_lead(const void *s, int c, size_t n, size_t lead)
{
	return fcpy_memchr_gpr(s, c, lead) ?: memchr_sections(s + lead, c, n - lead);
}

/*
 * A byte loop is so slow that the shortest lead pays for a warm section.
 * One only a little longer would cost a call of its own, and gain nothing.
 */
static size_t search_lead(size_t threshold)
{
#ifdef FCPY_LONG_SEARCH_LEAD
	if (threshold >= 2048)
		return threshold / 8 * 3;
#endif
	return threshold / 8 < 4 * FCPY_BODY_MIN ? FCPY_BODY_MIN : threshold / 8;
}

void *fcpy_memchr_long(const void *s, int c, size_t n)
{
	size_t threshold = fcpy_section_threshold(FCPY_SEARCH);
	size_t lead = search_lead(threshold);

	/*
	 * A vector body's first block must lie in one page. Chunks are whole
	 * pages long, so what holds for the first holds for all.
	 */
	if (unlikely(left_in_page(s + lead) < FCPY_SCAN_BLOCK))
		lead += left_in_page(s + lead);

	if (n < threshold || n < lead + FCPY_BODY_MIN || !fcpy_may_try_section()) {
		/* A body's first bytes lie in one page if they are aligned. */
		size_t again = (uintptr_t)(s + FCPY_ENTRY_LEAD) % FCPY_BODY_MIN;
		size_t done = FCPY_ENTRY_LEAD - min_t(size_t, again, FCPY_ENTRY_LEAD);

		return fcpy_memchr_gpr(s + done, c, n - done);
	}
	if (lead == FCPY_ENTRY_LEAD)
		return memchr_sections(s + lead, c, n - lead);
	return memchr_after_lead(s, c, n, lead);
}

FCPY_DEFINE_SECTIONS(void *, memchr_inv, const void *, int, FCPY_STOPS,
		     fcpy_vector(memchr_inv, p, arg, n), fcpy_memchr_inv_gpr(p, arg, n))

void *fcpy_memchr_inv_long(const void *s, int c, size_t n)
{
	size_t threshold = fcpy_section_threshold(FCPY_COMPARE);
	size_t lead = fcpy_compare_lead(threshold);
	bool pays = n >= threshold;

	s += FCPY_ENTRY_LEAD;
	n -= FCPY_ENTRY_LEAD;
	if (pays && lead) {
		void *found = fcpy_memchr_inv_gpr(s, c, lead);

		if (found)
			return found;
		s += lead;
		n -= lead;
	}
	if (!pays || !fcpy_may_try_section())
		return fcpy_memchr_inv_gpr(s, c, n);
	return memchr_inv_sections(s, c, n);
}

static bool works(u8 *a, u8 *b, size_t n)
{
	bool absent = !fcpy_body(memchr, a, FCPY_CHECK_ABSENT, n);

	a[n - 2] = FCPY_CHECK_ABSENT;
	memset(b, FCPY_CHECK_ABSENT, n - 1);
	return absent && fcpy_body(memchr, a, FCPY_CHECK_ABSENT, n) == a + n - 2 &&
	       fcpy_body(memchr_inv, b, FCPY_CHECK_ABSENT, n) == b + n - 1;
}

static void trial(u8 *a, u8 *b, size_t n)
{
	FCPY_ENTRY(memchr)(a, 1, n);
}

const struct fcpy_family fcpy_family_search = { works, trial };
