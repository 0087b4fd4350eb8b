// SPDX-License-Identifier: GPL-2.0-only
/* Choosing the tier, with a known-answer check that is no substitute for the KUnit suites. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/cache.h>
#include <linux/errno.h>
#include <linux/kernel.h>
#include <linux/minmax.h>
#include <linux/printk.h>

#include "cpu.h"
#include "section.h"
#include "tier.h"

#define LONGEST	1096

enum fcpy_tier fcpy_tier __read_mostly;

const char *const fcpy_tier_names[FCPY_NR_TIERS] = { FCPY_TIER_NAMES };

int fcpy_tier_set(enum fcpy_tier tier)
{
	if (tier >= FCPY_NR_TIERS || !fcpy_tier_built(tier) || !fcpy_cpu_has_tier(tier))
		return -ENODEV;
	WRITE_ONCE(fcpy_tier, tier);
	/* What the entries read depends on the tier too. */
	fcpy_plan_use(&fcpy_plan);
	return 0;
}

bool fcpy_is_counting(const u8 *p, size_t n, size_t flip)
{
	for (size_t i = 0; i < n; i++)
		if (p[i ^ flip] != i % FCPY_CHECK_PERIOD)
			return false;
	return true;
}

static noinline bool length_works(const struct fcpy_family *family, size_t n)
{
	FCPY_SECTION(section);
	static u8 buffers[2][LONGEST + 16];
	u8 *a = buffers[0] + 1, *b = buffers[1] + 5;
	bool ok;

	for (size_t i = 0; i < n + 8; i++) {
		a[i] = i % FCPY_CHECK_PERIOD;
		b[i] = a[i];
	}
	if (fcpy_tier == FCPY_TIER_GPR)
		return family->works(a, b, n);
	if (!fcpy_section_open(&section))
		return false;
	ok = family->works(a, b, n);
	fcpy_section_close(&section);
	return ok;
}

static bool all_work(const struct fcpy_family *const *families, unsigned int count)
{
	/* Under and over each size of block, in every tier */
	static const u16 lengths[] = { FCPY_BODY_MIN, 120, 232, 488, LONGEST };

	for (unsigned int family = 0; family < count; family++)
		for (size_t i = 0; families[family] && i < ARRAY_SIZE(lengths); i++)
			if (!length_works(families[family], lengths[i]))
				return false;
	return true;
}

int fcpy_tier_choose(enum fcpy_tier cap, const struct fcpy_family *const *families,
		     unsigned int count)
{
	for (int tier = min_t(int, cap, FCPY_NR_TIERS - 1); tier >= 0; tier--) {
		/* To name a tier, or to build for its level, is to ask for it. */
		bool wanted = cap != FCPY_TIER_BEST || tier <= FCPY_TIER_LOWEST_VECTOR ||
			      fcpy_cpu_prefers_tier(tier);

		if (!wanted || fcpy_tier_set(tier))
			continue;
		if (all_work(families, count))
			return 0;
		pr_err("tier %s failed its self-test and will not be used\n",
		       fcpy_tier_names[tier]);
	}
	return -EIO;
}
