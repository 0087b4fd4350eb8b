/* SPDX-License-Identifier: GPL-2.0-only */
/* The tier in use and the thresholds. */
#ifndef _FCPY_TUNING_H
#define _FCPY_TUNING_H

#include "family.h"
#include "thresholds.h"

/*
 * A copy that the string instruction suits takes a warm section only from this
 * multiple of FCPY_WARM(FCPY_COPY). Below, a section gains little on it, and to ask
 * the gate in vain costs over a tenth of its time.
 */
#define FCPY_STRING_COPY_SCALE	8

extern size_t fcpy_thresholds[FCPY_NR_THRESHOLDS];

/* "gpr"; "copy_warm" */
extern const char *const fcpy_tier_names[FCPY_NR_TIERS];
extern const char *const fcpy_threshold_names[FCPY_NR_THRESHOLDS];

static inline bool fcpy_tier_built(enum fcpy_tier tier)
{
	return tier == FCPY_TIER_GPR || tier >= FCPY_TIER_LOWEST_VECTOR;
}

/*
 * Any value is safe at any time, and is raised to FCPY_THRESHOLD_MIN. The
 * callers of these two must not race with each other.
 */
void fcpy_threshold_set(unsigned int which, size_t bytes);

/* Returns -ENODEV if this CPU or this build lacks @tier. */
int fcpy_tier_set(enum fcpy_tier tier);

/* In place of the highest tier allowed: the best that suits the CPU */
#define FCPY_TIER_BEST	FCPY_NR_TIERS

/*
 * Checks the CPU, picks the best tier up to @cap in which @families work, and
 * gives each threshold that is not yet set its default. Logs the cause of an
 * error.
 */
int fcpy_tune(const struct fcpy_family *const *families, enum fcpy_tier cap);

#endif /* _FCPY_TUNING_H */
