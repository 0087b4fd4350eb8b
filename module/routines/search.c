// SPDX-License-Identifier: GPL-2.0-only
/*
 * Long searches for a byte. As comparisons do, they start in general
 * registers, so that an early match opens no section.
 */

#include <linux/minmax.h>

#include "gate.h"

static size_t left_in_page(const void *p)
{
	return FC_PAGE - (uintptr_t)p % FC_PAGE;
}

void *fc_memchr_straddle(const void *s, int c, size_t n)
{
	size_t head = left_in_page(s);

	return FC_ENTRY(memchr)(s, c, head) ?:
	       FC_ENTRY(memchr)(s + head, c, n - head);
}

static noinline void *memchr_chunk(const void *s, int c, size_t n)
{
	FC_SIMD_STATE(state);
	void *found;

	if (!fc_section_begin(&state))
		return fc_memchr_gpr(s, c, n);
	found = fc_vector(memchr, s, c, n);
	fc_section_end(&state, n);
	return found;
}

static noinline void *memchr_chunks(const void *s, int c, size_t n, size_t lead)
{
	void *found = lead > FC_ENTRY_LEAD ? fc_memchr_gpr(s, c, lead) : NULL;

	for (size_t done = lead, len; !found && done < n; done += len) {
		len = fc_chunk(n - done);
		found = memchr_chunk(s + done, c, len);
	}
	return found;
}

/*
 * The kernel's loop is so slow that the shortest lead pays for a warm section.
 * One only a little longer would cost a call of its own, and gain nothing.
 */
static size_t search_lead(size_t threshold)
{
	return threshold / 8 < 4 * FC_BODY_MIN ? FC_BODY_MIN : threshold / 8;
}

void *fc_memchr_long(const void *s, int c, size_t n)
{
	size_t threshold = fc_simd_threshold(FC_SEARCH);
	size_t lead = search_lead(threshold);

	/*
	 * A vector body's first block must lie in one page. Chunks are whole
	 * pages long, so what holds for the first holds for all.
	 */
	if (unlikely(left_in_page(s + lead) < FC_SCAN_BLOCK))
		lead += left_in_page(s + lead);

	if (n < threshold || n < lead + FC_BODY_MIN || !fc_simd_allowed()) {
		/* A body's first bytes lie in one page if they are aligned. */
		size_t again = (uintptr_t)(s + FC_ENTRY_LEAD) % FC_BODY_MIN;
		size_t done = FC_ENTRY_LEAD - min_t(size_t, again, FC_ENTRY_LEAD);

		return fc_memchr_gpr(s + done, c, n - done);
	}
	if (lead == FC_ENTRY_LEAD && fc_one_chunk(n - lead))
		return memchr_chunk(s + lead, c, n - lead);
	return memchr_chunks(s, c, n, lead);
}

static noinline void *memchr_inv_chunk(const void *s, int c, size_t n)
{
	FC_SIMD_STATE(state);
	void *found;

	if (!fc_section_begin(&state))
		return fc_memchr_inv_gpr(s, c, n);
	found = fc_vector(memchr_inv, s, c, n);
	fc_section_end(&state, n);
	return found;
}

static noinline void *memchr_inv_chunks(const void *s, int c, size_t n)
{
	void *found = NULL;

	for (size_t done = 0, len; !found && done < n; done += len) {
		len = fc_chunk(n - done);
		found = memchr_inv_chunk(s + done, c, len);
	}
	return found;
}

void *fc_memchr_inv_long(const void *s, int c, size_t n)
{
	size_t threshold = fc_simd_threshold(FC_COMPARE);
	size_t lead = fc_compare_lead(threshold);
	bool pays = n >= threshold;

	s += FC_ENTRY_LEAD;
	n -= FC_ENTRY_LEAD;
	if (pays && lead) {
		void *found = fc_memchr_inv_gpr(s, c, lead);

		if (found)
			return found;
		s += lead;
		n -= lead;
	}
	if (!pays || !fc_simd_allowed())
		return fc_memchr_inv_gpr(s, c, n);
	return fc_one_chunk(n) ? memchr_inv_chunk(s, c, n) :
				 memchr_inv_chunks(s, c, n);
}
