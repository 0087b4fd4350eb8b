// SPDX-License-Identifier: GPL-2.0-only
/*
 * A known-answer check of a tier's bodies, against a CPU, hypervisor or
 * toolchain that gets them wrong. It is no substitute for the KUnit suites.
 */

#include <linux/init.h>
#include <linux/kernel.h>

#include "gate.h"
#include "selftest.h"

#define LONGEST	1096

/* The pattern counts from 0 to PERIOD - 1, so it never holds ABSENT. */
#define PERIOD	251
#define ABSENT	0xfe

static u8 buf_a[LONGEST + 16] __initdata;
static u8 buf_b[LONGEST + 16] __initdata;

#define body(name, ...)							\
	(!FC_PORTABLE && fc_tier != FC_TIER_GPR ?		\
		fc_vector(name, __VA_ARGS__) : fc_##name##_gpr(__VA_ARGS__))

static void __init set_pattern(u8 *p, size_t n)
{
	for (size_t i = 0; i < n; i++)
		p[i] = i % PERIOD;
}

/* With @flip, whether it is the pattern in byte-swapped elements */
static bool __init is_pattern(const u8 *p, size_t n, size_t flip)
{
	for (size_t i = 0; i < n; i++)
		if (p[i ^ flip] != i % PERIOD)
			return false;
	return true;
}

static bool __init writers_work(u8 *a, u8 *b, size_t n)
{
	bool ok;

	set_pattern(a, n);
	body(memmove, a + 3, a, n);
	ok = is_pattern(a + 3, n, 0);
	body(memmove, a, a + 3, n);
	ok &= is_pattern(a, n, 0);
	body(swap16, b, a, n);
	ok &= is_pattern(b, n, 1);
	body(swap32, b, a, n);
	ok &= is_pattern(b, n, 3);
	body(swap64, b, a, n);
	ok &= is_pattern(b, n, 7);
	body(memset, b, ABSENT, n);
	b[n - 1]--;
	return ok && body(memchr_inv, b, ABSENT, n) == b + n - 1;
}

static bool __init readers_work(u8 *a, u8 *b, size_t n)
{
	bool ok;

	set_pattern(a, n + 2);
	set_pattern(b, n);
	ok = !body(memcmp, a, b, n) && !body(memchr, a, ABSENT, n);
	a[n - 2] = ABSENT;
	ok &= body(memcmp, a, b, n) > 0 && body(memcmp, b, a, n) < 0;
	ok &= body(memchr, a, ABSENT, n) == a + n - 2;
	if (FC_PORTABLE || fc_tier == FC_TIER_GPR)
		return ok;
	return ok && fc_vector(filter, a, n, a + n - 3, 1, 2) == n - 3 &&
	       fc_vector(count_byte, a, 0, n) == DIV_ROUND_UP(n, PERIOD);
}

static noinline bool __init length_works(size_t n)
{
	FC_SIMD_STATE(state);
	bool vector = !FC_PORTABLE && fc_tier != FC_TIER_GPR, ok;

	if (vector)
		fc_simd_begin(&state);
	ok = writers_work(buf_a + 1, buf_b + 5, n) &&
	     readers_work(buf_a + 1, buf_b + 5, n);
	if (vector)
		fc_simd_end(&state);
	return ok;
}

bool __init fc_selftest(void)
{
	/* Under and over each size of block, in every tier */
	return length_works(FC_BODY_MIN) && length_works(120) &&
	       length_works(232) && length_works(488) && length_works(LONGEST);
}
