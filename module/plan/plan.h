/* SPDX-License-Identifier: GPL-2.0-only */
/* The plan in use. fields.h says what it holds. */
#ifndef _FCPY_PLAN_H
#define _FCPY_PLAN_H

#include "backend.h"
#include "fields.h"

extern struct fcpy_plan fcpy_plan;

/* The fields that the user has set, as a partial plan. They win over every race. */
extern struct fcpy_plan fcpy_pins;

/* A row of FCPY_CLIFFS() */
struct fcpy_cliff {
	u32 first;
	u32 count;
	u32 mask;
	int example;
};

extern const struct fcpy_cliff fcpy_cliffs[FCPY_NR_CLIFFS];

/* Copies the fields that @part sets into @plan. */
void fcpy_plan_overlay(struct fcpy_plan *plan, const struct fcpy_plan *part);

/* The plan for this CPU without any race, with the pins in it */
void fcpy_plan_defaults(struct fcpy_plan *plan);

/* The plan that takes general registers at any length */
void fcpy_plan_registers(struct fcpy_plan *plan);

/*
 * Puts @plan to use, at any time, and derives __fastcopy_limits from it and from the
 * tier. @plan may be fcpy_plan itself. Two calls must not run at once. May sleep.
 */
void fcpy_plan_use(const struct fcpy_plan *plan);

/* The same for a plan that will stay: this also patches out the tests that it does not need. */
void fcpy_plan_settle(const struct fcpy_plan *plan);

/* Puts those tests back, after which fcpy_plan_use() patches no code. May sleep. */
void fcpy_plan_unsettle(void);

#endif /* _FCPY_PLAN_H */
