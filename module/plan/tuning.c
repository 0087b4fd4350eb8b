// SPDX-License-Identifier: GPL-2.0-only
/* Choosing the tier and the thresholds. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/cache.h>
#include <linux/errno.h>
#include <linux/init.h>
#include <linux/kernel.h>
#include <linux/minmax.h>
#include <linux/printk.h>
#include <linux/string.h>

#include "cpu.h"
#include "selftest.h"

enum fc_tier fc_tier __read_mostly;
size_t fc_thresholds[FC_NR_THRESHOLDS] __read_mostly;
size_t fc_long_from[FC_NR_ENTRY_FAMILIES] __read_mostly = {
	[0 ... FC_NR_ENTRY_FAMILIES - 1] = FC_NEVER
};

const char *const fc_tier_names[FC_NR_TIERS] = { FC_TIER_NAMES };

const char *const fc_threshold_names[FC_NR_THRESHOLDS] = {
	[FC_WARM(FC_COPY)]		= "copy_warm",
	[FC_COLD(FC_COPY)]		= "copy_cold",
	[FC_STRING(FC_COPY)]		= "copy_string",
	[FC_STRING_WARM(FC_COPY)]	= "copy_string_warm",
	[FC_WARM(FC_FILL)]		= "fill_warm",
	[FC_COLD(FC_FILL)]		= "fill_cold",
	[FC_STRING(FC_FILL)]		= "fill_string",
	[FC_STRING_WARM(FC_FILL)]	= "fill_string_warm",
	[FC_WARM(FC_COMPARE)]		= "compare_warm",
	[FC_COLD(FC_COMPARE)]		= "compare_cold",
	[FC_WARM(FC_SEARCH)]		= "search_warm",
	[FC_COLD(FC_SEARCH)]		= "search_cold",
	[FC_WARM(FC_COUNT)]		= "count_warm",
	[FC_COLD(FC_COUNT)]		= "count_cold",
	[FC_WARM(FC_SUBSTRING)]		= "substring_warm",
	[FC_COLD(FC_SUBSTRING)]		= "substring_cold",
	[FC_WARM(FC_SWAP)]		= "swap_warm",
	[FC_COLD(FC_SWAP)]		= "swap_cold",
};

static void update_long_from(void)
{
	for (unsigned int family = 0; family < FC_NR_ENTRY_FAMILIES; family++) {
		size_t from = FC_NEVER;

		if (fc_tier != FC_TIER_GPR)
			from = min(fc_thresholds[FC_WARM(family)],
				   fc_thresholds[FC_COLD(family)]);
		if (family <= FC_FILL)
			from = min(from, fc_thresholds[FC_STRING(family)]);
		/* Until fc_setup(), some thresholds are still 0. */
		WRITE_ONCE(fc_long_from[family], from ?: FC_NEVER);
	}
}

void fc_threshold_set(unsigned int which, size_t bytes)
{
	WRITE_ONCE(fc_thresholds[which], max_t(size_t, bytes, FC_THRESHOLD_MIN));
	update_long_from();
}

static bool tier_built(enum fc_tier tier)
{
	return tier == FC_TIER_GPR || tier >= FC_TIER_LOWEST_VECTOR;
}

int fc_tier_set(enum fc_tier tier)
{
	if (tier >= FC_NR_TIERS || !tier_built(tier) || !fc_cpu_has_tier(tier))
		return -ENODEV;
	if (FC_PORTABLE && tier != FC_TIER_GPR)
		return -ENODEV;
	WRITE_ONCE(fc_tier, tier);
	update_long_from();
	return 0;
}

/* Returns the tier that @name names, or logs why there is none. */
static int __init parse_tier(const char *name)
{
	const char *problem = "is unknown";
	char valid[48];
	int len = 0;

	for (int tier = 0; tier < FC_NR_TIERS; tier++) {
		bool named = !strcmp(name, fc_tier_names[tier]);

		if (tier_built(tier) && named)
			return tier;
		if (tier_built(tier))
			len += scnprintf(valid + len, sizeof(valid) - len, " %s",
					 fc_tier_names[tier]);
		else if (named)
			problem = "was removed by LEVEL=" FC_LEVEL_NAME;
	}
	pr_err("tier \"%s\" %s; valid tiers:%s\n", name, problem, valid);
	return -EINVAL;
}

int __init fc_setup(const char *cap)
{
	int tier = cap ? parse_tier(cap) : FC_NR_TIERS - 1;
	int err = tier < 0 ? tier : fc_cpu_init();

	if (err)
		return err;

	for (; tier >= 0; tier--) {
		/* To name a tier, or to build for its level, is to ask for it. */
		bool wanted = cap || tier <= FC_TIER_LOWEST_VECTOR ||
			      fc_cpu_prefers_tier(tier);

		if (!wanted || fc_tier_set(tier))
			continue;
		if (fc_selftest())
			break;
		pr_err("tier %s failed its self-test and will not be used\n",
		       fc_tier_names[tier]);
	}
	if (tier < 0)
		return -EIO;

	for (unsigned int which = 0; which < FC_NR_THRESHOLDS; which++)
		if (!fc_thresholds[which])
			fc_threshold_set(which, fc_cpu_threshold(tier, which));
	return 0;
}
