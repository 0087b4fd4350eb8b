// SPDX-License-Identifier: GPL-2.0-only
/* The plan in use, its defaults, and the form of it that call sites and entries read. */

#include <linux/cache.h>
#include <linux/kernel.h>
#include <linux/minmax.h>

#include "cpu.h"
#include "plan.h"
#include "string_op.h"

/* Until the core has started, every call takes general registers. */
struct fcpy_plan fcpy_plan __read_mostly = {
	.fields = { [0 ... FCPY_NR_FIELDS - 1] = FCPY_NEVER },
};

struct __fastcopy_plan __fastcopy_limits __read_mostly __aligned(64) = {
	.copy.registers_below = FCPY_NEVER,
	.fill.registers_below = FCPY_NEVER,
	.upward_long_from = FCPY_NEVER,
	.compare_long_from = FCPY_NEVER,
	.search_long_from = FCPY_NEVER,
	.few_integers = __FASTCOPY_FEW,
};

struct fcpy_plan fcpy_pins;

static_assert(sizeof(fcpy_plan) == sizeof(fcpy_plan.fields), "a member is not in FCPY_FIELDS()");

#define CLIFF(X, name, first, count, mask, example, description) \
	[FCPY_CLIFF_##name] = { first, count, mask, example },

const struct fcpy_cliff fcpy_cliffs[FCPY_NR_CLIFFS] = { FCPY_CLIFFS(CLIFF, ~) };

#define FIELD_DEFAULT(name, member, kind, value, description)	.member = (value),

static const struct fcpy_plan defaults = { FCPY_FIELDS(FIELD_DEFAULT) };

void fcpy_plan_overlay(struct fcpy_plan *plan, const struct fcpy_plan *part)
{
	for (unsigned int i = 0; i < FCPY_NR_FIELDS; i++)
		if (part->fields[i])
			WRITE_ONCE(plan->fields[i], part->fields[i]);
}

void fcpy_plan_defaults(struct fcpy_plan *plan)
{
	fcpy_plan_overlay(plan, &defaults);
	fcpy_cpu_defaults(plan);
	fcpy_plan_overlay(plan, &fcpy_pins);
}

void fcpy_plan_registers(struct fcpy_plan *plan)
{
	for (unsigned int i = 0; i < FCPY_NR_FIELDS; i++)
		plan->fields[i] = FCPY_NEVER;
}

/* The least length at which a section may pay, whatever the state of the gate */
static size_t section_from(const struct fcpy_thresholds *thresholds)
{
	return fcpy_tier == FCPY_TIER_GPR ? FCPY_NEVER : min(thresholds->warm, thresholds->cold);
}

static void derive_ladder(struct __fastcopy_ladder *ladder, const struct fcpy_write_plan *plan)
{
	size_t registers_below = min(plan->string, section_from(&plan->section));
	size_t string_below = FCPY_NEVER;

	/* Wherever a section may pay, the long path must ask the gate. */
	if (!FCPY_ENTRY_RUNS_STRING || registers_below < plan->string)
		string_below = 0;
	else if (fcpy_tier != FCPY_TIER_GPR && plan->warm_over_string < plan->string_warm)
		string_below = plan->warm_over_string;

	WRITE_ONCE(ladder->registers_below, registers_below);
	WRITE_ONCE(ladder->string_below, string_below);
}

/*
 * Some cliffs recur, each from just above a multiple of its period, so the shortest
 * period and the farthest end cover them all. The others lie just below a distance of 0.
 */
static void derive_cliff_tests(void)
{
	u32 mask = ~0U, count = 0, close = 0;

	for (unsigned int i = 0; i < FCPY_NR_CLIFFS; i++) {
		const struct fcpy_cliff *cliff = &fcpy_cliffs[i];

		if (fcpy_plan.cliff[i] == FCPY_NEVER)
			continue;
		if (cliff->mask < FCPY_PAGE) {
			mask &= cliff->mask;
			count = max(count, cliff->first + cliff->count - 1);
		} else {
			close = max(close, -cliff->first);
		}
	}
	WRITE_ONCE(__fastcopy_limits.cliff_mask, mask);
	WRITE_ONCE(__fastcopy_limits.cliff_count, count);
	WRITE_ONCE(__fastcopy_limits.cliff_close, ~(size_t)close);
}

#ifdef __FASTCOPY_HAS_KEY
DEFINE_STATIC_KEY_FALSE(__fastcopy_string_always);

void fcpy_plan_unsettle(void)
{
	/* Even a flip that changes nothing takes a lock. */
	if (static_key_enabled(&__fastcopy_string_always))
		static_branch_disable(&__fastcopy_string_always);
}

static void patch_tests(bool may_remove)
{
	const struct __fastcopy_plan *limits = &__fastcopy_limits;
	const bool needed = limits->copy.string_below != FCPY_NEVER || limits->cliff_count ||
			    limits->cliff_close != ~(size_t)0;

	if (needed)
		fcpy_plan_unsettle();
	else if (may_remove)
		static_branch_enable(&__fastcopy_string_always);
}
#else
void fcpy_plan_unsettle(void)
{
}

static void patch_tests(bool may_remove)
{
}
#endif

void fcpy_plan_use(const struct fcpy_plan *plan)
{
	fcpy_plan_overlay(&fcpy_plan, plan);
	derive_ladder(&__fastcopy_limits.copy, &fcpy_plan.copy);
	derive_ladder(&__fastcopy_limits.fill, &fcpy_plan.fill);
	derive_cliff_tests();
	WRITE_ONCE(__fastcopy_limits.upward_long_from, section_from(&fcpy_plan.copy.section));
	WRITE_ONCE(__fastcopy_limits.compare_long_from, section_from(&fcpy_plan.compare));
	WRITE_ONCE(__fastcopy_limits.search_long_from, section_from(&fcpy_plan.search));
	patch_tests(false);
}

void fcpy_plan_settle(const struct fcpy_plan *plan)
{
	fcpy_plan_use(plan);
	/* The exported loop needs this many to earn back a mispredicted return. */
	if (fcpy_cpu_returns() == FCPY_RETURNS_SAFE_RET)
		WRITE_ONCE(__fastcopy_limits.few_integers, 5 * __FASTCOPY_FEW);
	patch_tests(true);
}
