/* SPDX-License-Identifier: GPL-2.0-only */
/* The plan in use: the tier, and which way each call takes. */
#ifndef _FCPY_TUNING_H
#define _FCPY_TUNING_H

#include <linux/minmax.h>

#include "family.h"
#include "lanes.h"

/* How an entry takes a copy or fill of up to FCPY_SHORT_MAX bytes */
enum fcpy_short_way {
	FCPY_SHORT_BRANCHES,	/* fastest, if the lengths can be predicted */
	FCPY_SHORT_FLAT,	/* without a branch on the length */
};

/* The placements at which some CPU's string instruction crawls */
enum fcpy_cliff_kind {
	FCPY_CLIFF_ALIASED,	/* dst 1 to 15 bytes above src, modulo a page */
	FCPY_CLIFF_ALIASED_FAR,	/* 16 to 31 bytes above it, likewise */
	FCPY_CLIFF_CLOSE,	/* 1 to 31 bytes below it */
	FCPY_CLIFF_NEAR,	/* 32 to 63 below it */
	FCPY_CLIFF_SKEWED,	/* at another place in its cache line */
	FCPY_NR_CLIFFS
};

/**
 * struct fcpy_cliff - the values of dst - src that make such a placement
 * @first: the lowest of them
 * @count: how many there are
 * @mask: they recur with a period of this plus one
 */
struct fcpy_cliff {
	u32 first;
	u32 count;
	u32 mask;
};

extern const struct fcpy_cliff fcpy_cliffs[FCPY_NR_CLIFFS];

/**
 * struct fcpy_ways - what a plan holds beside the thresholds
 * @short_way: by family
 * @early_string: what a string threshold at its minimum stands for, from 1 up
 * @cliff_from: from this length, a copy so placed avoids the string instruction
 */
struct fcpy_ways {
	enum fcpy_short_way short_way[FCPY_NR_WRITERS];
	size_t early_string[FCPY_NR_WRITERS];
	size_t cliff_from[FCPY_NR_CLIFFS];
};

struct fcpy_plan {
	size_t thresholds[FCPY_NR_THRESHOLDS];
	struct fcpy_ways ways;
	u32 pinned;	/* a bit for each threshold that the user has set */
};

/* The plan in use, in the form that the long paths read */
extern size_t fcpy_thresholds[FCPY_NR_THRESHOLDS];
extern struct fcpy_ways fcpy_ways;

/* "gpr"; "copy_warm" */
extern const char *const fcpy_tier_names[FCPY_NR_TIERS];
extern const char *const fcpy_threshold_names[FCPY_NR_THRESHOLDS];

static inline bool fcpy_tier_built(enum fcpy_tier tier)
{
	return tier == FCPY_TIER_GPR || tier >= FCPY_TIER_LOWEST_VECTOR;
}

/*
 * Any plan gives exact results, and may be put to use at any time. The callers
 * of the functions below must not race with each other.
 */
void fcpy_plan_get(struct fcpy_plan *plan);
void fcpy_plan_use(const struct fcpy_plan *plan);

/* Gives all that is not pinned its default for this CPU. */
void fcpy_plan_reset(struct fcpy_plan *plan);

/* Pins a threshold, raised to FCPY_THRESHOLD_MIN. */
static inline void fcpy_threshold_set(unsigned int which, size_t bytes)
{
	struct fcpy_plan plan;

	fcpy_plan_get(&plan);
	plan.thresholds[which] = max_t(size_t, bytes, FCPY_THRESHOLD_MIN);
	plan.pinned |= 1U << which;
	fcpy_plan_use(&plan);
}

/* Returns -ENODEV if this CPU or this build lacks @tier. */
int fcpy_tier_set(enum fcpy_tier tier);

/* In place of the highest tier allowed: the best that suits the CPU */
#define FCPY_TIER_BEST	FCPY_NR_TIERS

/*
 * Checks the CPU, picks the best tier up to @cap in which @families work, and
 * makes the plan. May sleep. Logs the cause of an error.
 */
int fcpy_tune(const struct fcpy_family *const *families, enum fcpy_tier cap);

#endif /* _FCPY_TUNING_H */
