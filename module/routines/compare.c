// SPDX-License-Identifier: GPL-2.0-only
/* Long comparisons. */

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

static noinline int compare_chunks(const void *a, const void *b, size_t n)
{
	int order = 0;

	for (size_t done = 0, len; !order && done < n; done += len) {
		len = fc_chunk(n - done);
		order = compare_chunk(a + done, b + done, len);
	}
	return order;
}

int fc_memcmp_long(const void *a, const void *b, size_t n)
{
	size_t threshold = fc_simd_threshold(FC_COMPARE);
	size_t lead = fc_compare_lead(threshold);
	bool pays = n >= threshold;

	a += FC_ENTRY_LEAD;
	b += FC_ENTRY_LEAD;
	n -= FC_ENTRY_LEAD;
	if (pays && lead) {
		int order = fc_memcmp_gpr(a, b, lead);

		if (order)
			return order;
		a += lead;
		b += lead;
		n -= lead;
	}
	if (!pays || !fc_simd_allowed())
		return fc_memcmp_gpr(a, b, n);
	return fc_one_chunk(n) ? compare_chunk(a, b, n) : compare_chunks(a, b, n);
}
