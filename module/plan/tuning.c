// SPDX-License-Identifier: GPL-2.0-only
/* The plan in use, its defaults, and choosing the tier. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/cache.h>
#include <linux/errno.h>
#include <linux/kernel.h>
#include <linux/minmax.h>
#include <linux/printk.h>

#include "race.h"
#include "state.h"
#include "string_op.h"

enum fcpy_tier fcpy_tier __read_mostly;
size_t fcpy_thresholds[FCPY_NR_THRESHOLDS] __read_mostly = {
	[0 ... FCPY_NR_THRESHOLDS - 1] = FCPY_NEVER
};
struct fcpy_ways fcpy_ways __read_mostly = {
	.early_string = { FCPY_THRESHOLD_MIN, FCPY_THRESHOLD_MIN }
};
static u32 pinned;

struct fcpy_lanes fcpy_lanes[FCPY_NR_WRITERS] __read_mostly;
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
static_assert(!FCPY_HAVE_LANES || (offsetof(struct fcpy_lanes, cliff_mask) == FCPY_LANE_CLIFF_MASK &&
				   sizeof(struct fcpy_lanes) == FCPY_LANES_SIZE),
	      "the assembly expects another layout of the lanes");

/* Intel's cliffs recur modulo 4 GiB. */
const struct fcpy_cliff fcpy_cliffs[FCPY_NR_CLIFFS] = {
	[FCPY_CLIFF_ALIASED]	= { 1, 15, FCPY_PAGE - 1 },
	[FCPY_CLIFF_ALIASED_FAR] = { 16, 16, FCPY_PAGE - 1 },
	[FCPY_CLIFF_CLOSE]	= { -31, 31, ~0U },
	[FCPY_CLIFF_NEAR]	= { -63, 32, ~0U },
	[FCPY_CLIFF_SKEWED]	= { 1, 63, 63 },
};

static bool has_cliff(enum fcpy_cliff_kind kind)
{
	return fcpy_ways.cliff_from[kind] != FCPY_NEVER;
}

/* One test that catches every cliff of this CPU, and perhaps a little more */
static void update_cliff_test(struct fcpy_lanes *lanes)
{
	bool below = has_cliff(FCPY_CLIFF_CLOSE) || has_cliff(FCPY_CLIFF_NEAR);
	u32 mask = below ? -64 : -1;

	if (has_cliff(FCPY_CLIFF_ALIASED) || has_cliff(FCPY_CLIFF_ALIASED_FAR))
		mask = FCPY_PAGE - (below ? 128 : 32);
	WRITE_ONCE(lanes->cliff_first, below ? -64 : 1);
	WRITE_ONCE(lanes->cliff_mask, has_cliff(FCPY_CLIFF_SKEWED) ? 0 : mask);
}

/* Returns from where the long path must see to the string instruction. */
static size_t update_lanes(unsigned int family)
{
	size_t from = fcpy_thresholds[FCPY_STRING(family)];
	size_t over = max(from, fcpy_thresholds[FCPY_OVER_STRING(family)]);
	size_t end = fcpy_thresholds[FCPY_STRING_WARM(family)];
	struct fcpy_lanes *lanes = &fcpy_lanes[family];
	bool flat = fcpy_ways.short_way[family] == FCPY_SHORT_FLAT;

	if (from == FCPY_THRESHOLD_MIN)
		from = fcpy_ways.early_string[family];
	if (fcpy_tier == FCPY_TIER_GPR || over >= end)
		over = FCPY_NEVER;
	WRITE_ONCE(lanes->branch_to, flat ? 0 : FCPY_SHORT_MAX);
	WRITE_ONCE(lanes->string_from, from);
	WRITE_ONCE(lanes->string_span, over - from);
	WRITE_ONCE(lanes->vector_from, over);
	WRITE_ONCE(lanes->vector_span, end - min(over, end));
	update_cliff_test(lanes);
	return FCPY_HAVE_LANES ? over : fcpy_thresholds[FCPY_STRING(family)];
}

/* Works out what the entries read. */
static void update_entries(void)
{
	for (unsigned int family = 0; family < FCPY_NR_ENTRY_FAMILIES; family++) {
		size_t from = FCPY_NEVER;

		if (fcpy_tier != FCPY_TIER_GPR)
			from = min(fcpy_thresholds[FCPY_WARM(family)],
				   fcpy_thresholds[FCPY_COLD(family)]);
		if (family < FCPY_NR_WRITERS)
			from = min(from, update_lanes(family));
		WRITE_ONCE(fcpy_long_from[family], from);
	}
}

void fcpy_plan_get(struct fcpy_plan *plan)
{
	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++)
		plan->thresholds[which] = fcpy_thresholds[which];
	plan->ways = fcpy_ways;
	plan->pinned = pinned;
}

/*
 * Whoever sets a warm threshold of a copy or fill, but not where it starts to
 * beat the string instruction, gets that at a multiple. For a copy it is high,
 * as a section gains little there, and to ask the gate in vain costs a tenth.
 */
static void follow_warm(unsigned int family)
{
	size_t warm = fcpy_thresholds[FCPY_WARM(family)], scale = family == FCPY_COPY ? 8 : 1;

	if (pinned & (1U << FCPY_WARM(family) | 1U << FCPY_STRING_WARM(family)) &&
	    !(pinned & 1U << FCPY_OVER_STRING(family)))
		WRITE_ONCE(fcpy_thresholds[FCPY_OVER_STRING(family)],
			   warm > FCPY_NEVER / scale ? FCPY_NEVER : warm * scale);
}

void fcpy_plan_use(const struct fcpy_plan *plan)
{
	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++)
		WRITE_ONCE(fcpy_thresholds[which], plan->thresholds[which]);
	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++)
		WRITE_ONCE(fcpy_ways.cliff_from[kind], plan->ways.cliff_from[kind]);
	pinned = plan->pinned;
	for (unsigned int family = 0; family < FCPY_NR_WRITERS; family++) {
		fcpy_ways.short_way[family] = plan->ways.short_way[family];
		fcpy_ways.early_string[family] = plan->ways.early_string[family];
		follow_warm(family);
	}
	update_entries();
}

void fcpy_plan_reset(struct fcpy_plan *plan)
{
	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++)
		if (!(plan->pinned & 1U << which))
			plan->thresholds[which] = fcpy_cpu_threshold(which) ?: defaults[which];

	for (unsigned int family = 0; family < FCPY_NR_WRITERS; family++) {
		/* A kernel that never branches on the length never mispredicts. */
		bool flat = fcpy_cpu_string(family) == FCPY_STRING_ALWAYS;

		plan->ways.short_way[family] = flat ? FCPY_SHORT_FLAT : FCPY_SHORT_BRANCHES;
		plan->ways.early_string[family] = FCPY_THRESHOLD_MIN;
	}
	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++)
		plan->ways.cliff_from[kind] = FCPY_NEVER;
	if (fcpy_cpu_string(FCPY_COPY) == FCPY_STRING_ALIGNED)
		plan->ways.cliff_from[FCPY_CLIFF_SKEWED] = FCPY_THRESHOLD_MIN;
}

int fcpy_tier_set(enum fcpy_tier tier)
{
	if (tier >= FCPY_NR_TIERS || !fcpy_tier_built(tier) || !fcpy_cpu_has_tier(tier))
		return -ENODEV;
	WRITE_ONCE(fcpy_tier, tier);
	update_entries();
	return 0;
}

int fcpy_tune(const struct fcpy_family *const *families, enum fcpy_tier cap)
{
	int tier = min_t(int, cap, FCPY_NR_TIERS - 1);
	int err = fcpy_cpu_init();
	struct fcpy_plan plan;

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

	fcpy_plan_get(&plan);
	fcpy_plan_reset(&plan);
	fcpy_plan_use(&plan);
	if (fcpy_measuring)
		fcpy_race(families, 1);
	return 0;
}
