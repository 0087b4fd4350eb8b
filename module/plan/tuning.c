// SPDX-License-Identifier: GPL-2.0-only
/* Choosing the tier and the thresholds. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/cache.h>
#include <linux/errno.h>
#include <linux/kernel.h>
#include <linux/minmax.h>
#include <linux/printk.h>

#include "cpu.h"
#include "state.h"
#include "tuning.h"

enum fcpy_tier fcpy_tier __read_mostly;
size_t fcpy_thresholds[FCPY_NR_THRESHOLDS] __read_mostly;
size_t fcpy_long_from[FCPY_NR_ENTRY_FAMILIES] __read_mostly = {
	[0 ... FCPY_NR_ENTRY_FAMILIES - 1] = FCPY_NEVER
};

const char *const fcpy_tier_names[FCPY_NR_TIERS] = { FCPY_TIER_NAMES };

#define GATE_NAME(value, name)			name,
#define NAME(name, family, use, bytes)		#name,
#define DEFAULT(name, family, use, bytes)	bytes,
#define IN_PLACE(name, family, use, bytes) \
	FCPY_##family##_##use == FCPY_##use(FCPY_##family) &&

const char *const fcpy_gate_names[FCPY_NR_GATES] = { FCPY_GATES(GATE_NAME) };
const char *const fcpy_threshold_names[FCPY_NR_THRESHOLDS] = { FCPY_THRESHOLDS(NAME) };
static const size_t defaults[FCPY_NR_THRESHOLDS] = { FCPY_THRESHOLDS(DEFAULT) };

static_assert(FCPY_THRESHOLDS(IN_PLACE) true, "the thresholds are out of order");

static void update_long_from(void)
{
	for (unsigned int family = 0; family < FCPY_NR_ENTRY_FAMILIES; family++) {
		size_t from = FCPY_NEVER;

		if (fcpy_tier != FCPY_TIER_GPR)
			from = min(fcpy_thresholds[FCPY_WARM(family)],
				   fcpy_thresholds[FCPY_COLD(family)]);
		if (family <= FCPY_FILL)
			from = min(from, fcpy_thresholds[FCPY_STRING(family)]);
		/* Until fcpy_tune(), some thresholds are still 0. */
		WRITE_ONCE(fcpy_long_from[family], from ?: FCPY_NEVER);
	}
}

void fcpy_threshold_set(unsigned int which, size_t bytes)
{
	WRITE_ONCE(fcpy_thresholds[which], max_t(size_t, bytes, FCPY_THRESHOLD_MIN));
	update_long_from();
}

int fcpy_tier_set(enum fcpy_tier tier)
{
	if (tier >= FCPY_NR_TIERS || !fcpy_tier_built(tier) || !fcpy_cpu_has_tier(tier))
		return -ENODEV;
	WRITE_ONCE(fcpy_tier, tier);
	update_long_from();
	return 0;
}

int fcpy_tune(const struct fcpy_family *const *families, enum fcpy_tier cap)
{
	int tier = min_t(int, cap, FCPY_NR_TIERS - 1);
	int err = fcpy_cpu_init();

	if (err)
		return err;

	for (; tier >= 0; tier--) {
		/* To name a tier, or to build for its level, is to ask for it. */
		bool wanted = cap != FCPY_TIER_BEST || tier <= FCPY_TIER_LOWEST_VECTOR ||
			      fcpy_cpu_prefers_tier(tier);

		if (!wanted || fcpy_tier_set(tier))
			continue;
		if (fcpy_selftest(families))
			break;
		pr_err("tier %s failed its self-test and will not be used\n",
		       fcpy_tier_names[tier]);
	}
	if (tier < 0)
		return -EIO;

	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++)
		if (!fcpy_thresholds[which])
			fcpy_threshold_set(which, fcpy_cpu_threshold(tier, which) ?:
						  defaults[which]);
	return 0;
}
