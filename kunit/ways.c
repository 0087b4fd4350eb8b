// SPDX-License-Identifier: GPL-2.0-only
/* The part of a plan that no threshold reaches, so that the suites cover all of it. */
#include "harness.h"

void fcpy_tune_ways(enum fcpy_tuning tuning)
{
	struct fcpy_plan plan;

	fcpy_plan_get(&plan);
	fcpy_plan_reset(&plan);
	for (unsigned int family = 0; tuning && family < FCPY_NR_WRITERS; family++) {
		bool flat = tuning == FCPY_TUNING_MIXED ? fcpy_random_below(2) :
							  tuning != FCPY_TUNING_MAXIMAL;

		plan.ways.short_way[family] = flat ? FCPY_SHORT_FLAT : FCPY_SHORT_BRANCHES;
	}
	for (unsigned int kind = 0; tuning == FCPY_TUNING_MIXED && kind < FCPY_NR_CLIFFS; kind++)
		if (fcpy_random_below(2))
			plan.ways.cliff_from[kind] = fcpy_random_below(FCPY_PAGE);
	fcpy_plan_use(&plan);
}
