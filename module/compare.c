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

static noinline int compare_simd(const void *a, const void *b, size_t n)
{
	FC_SIMD_STATE(state);
	int order;

	do {
		size_t len = fc_chunk(n);

		fc_simd_begin(&state);
		order = fc_vector(memcmp, a, b, len);
		fc_section_end(&state, len);
		a += len;
		b += len;
		n -= len;
	} while (!order && n);
	return order;
}

int fc_memcmp_long(const void *a, const void *b, size_t n)
{
	size_t threshold = fc_simd_threshold(FC_COMPARE);
	size_t lead = threshold / 2;
	int order;

	if (n < threshold || !fc_simd_allowed())
		return fc_memcmp_gpr(a, b, n);
	order = fc_memcmp_gpr(a, b, lead);
	return order ?: compare_simd(a + lead, b + lead, n - lead);
}
