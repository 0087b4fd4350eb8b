/* SPDX-License-Identifier: GPL-2.0-only */
/* Starting the core. */
#ifndef _FCPY_SETUP_H
#define _FCPY_SETUP_H

#include "tier.h"

/* Every family, in the order in which they are raced. Each defines fcpy_family_NAME. */
#define FCPY_FAMILIES(X) \
	X(copy) X(fill) X(compare) X(search) X(count) X(substring) X(swap) X(list) X(nocache) X(set)

#define FCPY_DECLARE_FAMILY(name)	extern const struct fcpy_family fcpy_family_##name;
FCPY_FAMILIES(FCPY_DECLARE_FAMILY)

/* For "info": "yes", or why not. */
extern const char *fcpy_measured;

/*
 * Checks the CPU, picks the best tier up to @cap, and makes the plan. @effort is 0
 * for no races, 1 for those of a load, or a multiple of their samples. Until this
 * has run, calls are right but use no vectors. May sleep. Logs the cause of an error.
 */
int fcpy_setup(enum fcpy_tier cap, unsigned int effort);

/* The races of all families, on @p's clock */
void fcpy_race_families(struct fcpy_planner *p);

#endif /* _FCPY_SETUP_H */
