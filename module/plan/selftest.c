// SPDX-License-Identifier: GPL-2.0-only
/* The known-answer check of a tier. It is no substitute for the KUnit suites. */

#include <linux/kernel.h>

#include "family.h"

#define LONGEST	1096

bool fcpy_is_counting(const u8 *p, size_t n, size_t flip)
{
	for (size_t i = 0; i < n; i++)
		if (p[i ^ flip] != i % FCPY_CHECK_PERIOD)
			return false;
	return true;
}

static noinline bool length_works(const struct fcpy_family *family, size_t n)
{
	FCPY_SIMD_STATE(state);
	static u8 buffers[2][LONGEST + 16];
	u8 *a = buffers[0] + 1, *b = buffers[1] + 5;
	bool vector = fcpy_tier != FCPY_TIER_GPR, ok;

	for (size_t i = 0; i < n + 8; i++) {
		a[i] = i % FCPY_CHECK_PERIOD;
		b[i] = a[i];
	}
	if (vector)
		fcpy_simd_begin(&state);
	ok = family->works(a, b, n);
	if (vector)
		fcpy_simd_end(&state);
	return ok;
}

bool fcpy_selftest(const struct fcpy_family *const *families)
{
	/* Under and over each size of block, in every tier */
	static const u16 lengths[] = { FCPY_BODY_MIN, 120, 232, 488, LONGEST };

	for (unsigned int family = 0; family < FCPY_NR_FAMILIES; family++)
		for (size_t i = 0; families[family] && i < ARRAY_SIZE(lengths); i++)
			if (!length_works(families[family], lengths[i]))
				return false;
	return true;
}
