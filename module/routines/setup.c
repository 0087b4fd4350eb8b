// SPDX-License-Identifier: GPL-2.0-only
/* Starting the core: the CPU, the tier, and then the plan. */

#include <linux/kernel.h>
#include <linux/stringify.h>

#include "cpu.h"
#include "setup.h"

/* The races take under a third of this. The rest is for a CPU that other tasks share. */
#define BUDGET_MS	100

/*
 * A module that embeds the core links it as an archive. A weak reference pulls
 * nothing out of one, so a family that the module never calls stays NULL.
 */
#ifdef __FASTCOPY_EMBEDDED
#define MAKE_WEAK(name)	_Pragma(__stringify(weak fcpy_family_##name))
FCPY_FAMILIES(MAKE_WEAK)
#endif

#define FAMILY_ADDRESS(name)	&fcpy_family_##name,

static const struct fcpy_family *const families[] = { FCPY_FAMILIES(FAMILY_ADDRESS) };

const char *fcpy_measured = "no";

void fcpy_race_families(struct fcpy_planner *p)
{
	for (size_t i = 0; i < ARRAY_SIZE(families); i++)
		if (families[i] && families[i]->race)
			families[i]->race(p);
}

/* Improves @p->plan, and returns the text for fcpy_measured. */
static const char *measure(struct fcpy_planner *p, unsigned int effort)
{
	const char *obstacle;

	if (!effort)
		return "no";
	if (fcpy_tier == FCPY_TIER_GPR && fcpy_cpu_string(false) == FCPY_STRING_NONE)
		return "no, there is no choice";
	obstacle = fcpy_stopwatch_start(BUDGET_MS * effort);
	if (obstacle)
		return obstacle;

	p->time = fcpy_stopwatch_time;
	p->pairs = FCPY_PAIRS * effort;
	fcpy_race_families(p);
	return fcpy_stopwatch_stop() ? "yes" : "in part";
}

int fcpy_setup(enum fcpy_tier cap, unsigned int effort)
{
	/* Too large for the stack of a 32-bit kernel */
	static struct fcpy_planner planner;
	int err;

	err = fcpy_cpu_init();
	if (err)
		return err;
	err = fcpy_tier_choose(cap, families, ARRAY_SIZE(families));
	if (err)
		return err;

	fcpy_plan_defaults(&planner.plan);
	fcpy_measured = measure(&planner, effort);
	fcpy_plan_settle(&planner.plan);
	return 0;
}
