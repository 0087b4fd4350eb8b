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

static __always_inline void *search_chunks(const void *s, int c, size_t n,
					   bool inverse)
{
	FC_SIMD_STATE(state);
	void *found;

	do {
		size_t len = fc_chunk(n);

		fc_simd_begin(&state);
		found = inverse ? fc_vector(memchr_inv, s, c, len) :
				  fc_vector(memchr, s, c, len);
		fc_section_end(&state, len);
		s += len;
		n -= len;
	} while (!found && n);
	return found;
}

static noinline void *memchr_simd(const void *s, int c, size_t n)
{
	return search_chunks(s, c, n, false);
}

static noinline void *memchr_inv_simd(const void *s, int c, size_t n)
{
	return search_chunks(s, c, n, true);
}

void *fc_memchr_long(const void *s, int c, size_t n)
{
	size_t threshold = fc_simd_threshold(FC_SEARCH);
	/* The kernel's loop is so slow that a short lead pays for a section. */
	size_t lead = max_t(size_t, threshold / 8, FC_BODY_MIN);

	/*
	 * A vector body's first block must lie in one page. Chunks are whole
	 * pages long, so what holds for the first holds for all.
	 */
	if (left_in_page(s + lead) < FC_SCAN_BLOCK)
		lead += left_in_page(s + lead);

	if (n < threshold || n < lead + FC_BODY_MIN || !fc_simd_allowed())
		return fc_memchr_gpr(s, c, n);
	return fc_memchr_gpr(s, c, lead) ?: memchr_simd(s + lead, c, n - lead);
}

void *fc_memchr_inv_long(const void *s, int c, size_t n)
{
	size_t threshold = fc_simd_threshold(FC_COMPARE);
	size_t lead = threshold / 2;

	if (n < threshold || !fc_simd_allowed())
		return fc_memchr_inv_gpr(s, c, n);
	return fc_memchr_inv_gpr(s, c, lead) ?:
	       memchr_inv_simd(s + lead, c, n - lead);
}
