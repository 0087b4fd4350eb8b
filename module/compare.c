// SPDX-License-Identifier: GPL-2.0-only
/*
 * Long comparisons.
 *
 * Ranges that differ mostly do so early. So half a threshold's worth goes
 * through general registers first: a call that ends there opens no section,
 * and one that ends just after has already gained on the kernel's loop about
 * what the section costs.
 */

#include "gate.h"

static noinline int compare_chunk(const void *a, const void *b, size_t n)
{
	FC_SIMD_STATE(state);
	int order;

	if (!fc_section_begin(&state))
		return fc_memcmp_gpr(a, b, n);
	order = fc_vector(memcmp, a, b, n);
	fc_section_end(&state, n);
	return order;
}

static noinline int compare_chunks(const void *a, const void *b, size_t n,
				   size_t lead)
{
	size_t done = FC_ENTRY_LEAD, len;
	int order = 0;

	if (lead >= done + FC_BODY_MIN) {
		order = fc_memcmp_gpr(a + done, b + done, lead - done);
		done = lead;
	}
	for (; !order && done < n; done += len) {
		len = fc_chunk(n - done);
		order = compare_chunk(a + done, b + done, len);
	}
	return order;
}

int fc_memcmp_long(const void *a, const void *b, size_t n)
{
	size_t threshold = fc_simd_threshold(FC_COMPARE);

	if (n >= threshold && fc_simd_allowed())
		return compare_chunks(a, b, n, threshold / 2);
	return fc_memcmp_gpr(a + FC_ENTRY_LEAD, b + FC_ENTRY_LEAD,
			     n - FC_ENTRY_LEAD);
}
