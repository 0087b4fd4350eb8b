// SPDX-License-Identifier: GPL-2.0-only
/* The plan in use, its defaults, and the form of it that the entries read. */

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

struct fcpy_entry_plan fcpy_entry_plan __read_mostly __aligned(64) = {
	.copy = { .branches_to = FCPY_SHORT_MAX, .long_from = FCPY_NEVER },
	.fill = { .branches_to = FCPY_SHORT_MAX, .long_from = FCPY_NEVER },
	.compare_long_from = FCPY_NEVER,
	.search_long_from = FCPY_NEVER,
};

struct fcpy_plan fcpy_pins;

static_assert(sizeof(fcpy_plan) == sizeof(fcpy_plan.fields), "a member is not in FCPY_FIELDS()");

#define ASSERT_OFFSET(member, offset)							\
	static_assert(sizeof(size_t) != 8 || offsetof(struct fcpy_entry_plan, member) == (offset))

ASSERT_OFFSET(copy.branches_to, FCPY_COPY_BRANCHES_TO);
ASSERT_OFFSET(copy.string_from, FCPY_COPY_STRING_FROM);
ASSERT_OFFSET(copy.string_span, FCPY_COPY_STRING_SPAN);
ASSERT_OFFSET(copy.long_from, FCPY_COPY_LONG_FROM);
ASSERT_OFFSET(cliff_first, FCPY_CLIFF_FIRST);
ASSERT_OFFSET(cliff_mask, FCPY_CLIFF_MASK);
ASSERT_OFFSET(compare_long_from, FCPY_COMPARE_LONG_FROM);
ASSERT_OFFSET(search_long_from, FCPY_SEARCH_LONG_FROM);
ASSERT_OFFSET(fill.branches_to, FCPY_FILL_BRANCHES_TO);
ASSERT_OFFSET(fill.string_from, FCPY_FILL_STRING_FROM);
ASSERT_OFFSET(fill.string_span, FCPY_FILL_STRING_SPAN);
ASSERT_OFFSET(fill.long_from, FCPY_FILL_LONG_FROM);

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
	plan->copy.short_method = FCPY_SHORT_BRANCHES;
	plan->fill.short_method = FCPY_SHORT_BRANCHES;
}

/* The least length at which a section may pay, whatever the state of the gate */
static size_t section_from(const struct fcpy_thresholds *thresholds)
{
	return fcpy_tier == FCPY_TIER_GPR ? FCPY_NEVER : min(thresholds->warm, thresholds->cold);
}

static void derive_write(struct fcpy_write_entry *entry, const struct fcpy_write_plan *plan)
{
	/* The entry runs the string instruction up to here, and then leaves it to the long path. */
	size_t string_end = max(plan->string, plan->warm_over_string);
	size_t branches_to = min_t(size_t, plan->string - 1, FCPY_SHORT_MAX);

	if (fcpy_tier == FCPY_TIER_GPR || string_end >= plan->string_warm)
		string_end = FCPY_NEVER;
	if (!FCPY_ENTRY_RUNS_STRING)
		string_end = max_t(size_t, plan->string, FCPY_THRESHOLD_MIN);

	WRITE_ONCE(entry->branches_to, plan->short_method == FCPY_SHORT_FLAT ? 0 : branches_to);
	WRITE_ONCE(entry->string_from, plan->string);
	WRITE_ONCE(entry->string_span, string_end - plan->string);
	WRITE_ONCE(entry->long_from, min(string_end, section_from(&plan->section)));
}

/* The least run of distances, a power of two long, that holds every cliff of the plan */
static void derive_cliff_test(void)
{
	int low = 0, high = 1;
	u32 mask = ~0U, width = 1;

	for (unsigned int i = 0; i < FCPY_NR_CLIFFS; i++) {
		if (fcpy_plan.cliff[i] == FCPY_NEVER)
			continue;
		low = min_t(int, low, fcpy_cliffs[i].first);
		high = max_t(int, high, fcpy_cliffs[i].first + fcpy_cliffs[i].count);
		mask &= fcpy_cliffs[i].mask;
	}
	/* A distance of 0 counts as an overlap and skips this test, so the run need not hold 0. */
	if (!low && high > 1)
		low = 1;
	while (width < (u32)(high - low))
		width *= 2;
	WRITE_ONCE(fcpy_entry_plan.cliff_first, low);
	WRITE_ONCE(fcpy_entry_plan.cliff_mask, mask & -width);
}

void fcpy_plan_use(const struct fcpy_plan *plan)
{
	fcpy_plan_overlay(&fcpy_plan, plan);
	derive_write(&fcpy_entry_plan.copy, &fcpy_plan.copy);
	derive_write(&fcpy_entry_plan.fill, &fcpy_plan.fill);
	derive_cliff_test();
	WRITE_ONCE(fcpy_entry_plan.compare_long_from, section_from(&fcpy_plan.compare));
	WRITE_ONCE(fcpy_entry_plan.search_long_from, section_from(&fcpy_plan.search));
}
