/* SPDX-License-Identifier: GPL-2.0-only */
/* Making a plan by racing the ways against each other. */
#ifndef _FCPY_RACE_H
#define _FCPY_RACE_H

#include <linux/minmax.h>

#include "cpu.h"
#include "tuning.h"

enum fcpy_way {
	FCPY_WAY_REGISTERS,	/* general ones; short calls by FCPY_SHORT_BRANCHES */
	FCPY_WAY_FLAT,		/* the same, by FCPY_SHORT_FLAT */
	FCPY_WAY_STRING,
	FCPY_WAY_VECTORS,	/* a warm section */
	FCPY_WAY_REFUSED,	/* no section after all, as the gate says off */
};

/**
 * struct fcpy_heat - the calls that two ways are timed on
 * @family: whose trial to call
 * @n: the length, or 0 for random ones, most of them short
 * @distance: from the first range to the second, which a copy writes
 * @string_from: where general registers give way to the string instruction
 * @uncached: the data is in no cache
 */
struct fcpy_heat {
	unsigned int family;
	size_t n;
	long distance;
	size_t string_from;
	bool uncached;
};

/* The warm threshold in a race at @n bytes: the crossover lies somewhere below. */
static inline size_t fcpy_threshold_under(size_t n)
{
	return max_t(size_t, n - n / 8, FCPY_THRESHOLD_MIN);
}

#define FCPY_HEAT_MAX		131072
#define FCPY_UNCACHED_MAX	1536

/* Disjoint, and clear of every cliff */
#define FCPY_APART		(FCPY_HEAT_MAX + FCPY_PAGE / 2)

#define FCPY_TRIES		12

/**
 * struct fcpy_stopwatch - all that the planner knows of the CPU
 * @time: one sample: picoseconds a call, or 0 if it cannot be taken, or time is up
 * @tries: samples of each way in a race, of which the least counts
 * @string: by family, as fcpy_cpu_string()
 * @families: a bit for each that can be raced
 * @vectors: whether there is a vector tier
 */
struct fcpy_stopwatch {
	u32 (*time)(const struct fcpy_heat *heat, enum fcpy_way way);
	unsigned int tries;
	enum fcpy_string string[FCPY_NR_WRITERS];
	unsigned int families;
	bool vectors;
};

/* Changes what is not pinned in a @plan of defaults, wherever another way clearly wins. */
void fcpy_plan_improve(struct fcpy_plan *plan, const struct fcpy_stopwatch *watch);

/* Whether fcpy_tune() goes on to fcpy_race() */
extern bool fcpy_measuring;

/* For "info": "yes", or why not. */
extern const char *fcpy_measured;

/*
 * Improves the plan in use, on the real routines, in at most @effort times 30 ms.
 * Calls that are made meanwhile stay right. May sleep.
 */
void fcpy_race(const struct fcpy_family *const *families, unsigned int effort);

#endif /* _FCPY_RACE_H */
