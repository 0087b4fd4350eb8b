/* SPDX-License-Identifier: GPL-2.0-only */
/* Choosing the tier: which set of vector bodies the routines call. */
#ifndef _FCPY_TIER_H
#define _FCPY_TIER_H

#include "family.h"

extern const char *const fcpy_tier_names[FCPY_NR_TIERS];

static inline bool fcpy_tier_built(enum fcpy_tier tier)
{
	return tier == FCPY_TIER_GPR || tier >= FCPY_TIER_LOWEST_VECTOR;
}

/* Returns -ENODEV if this CPU or this build lacks @tier. */
int fcpy_tier_set(enum fcpy_tier tier);

/* In place of the highest tier allowed: the best that suits the CPU */
#define FCPY_TIER_BEST	FCPY_NR_TIERS

/*
 * Sets the best tier up to @cap in which all @count @families work; NULL ones are
 * passed over. Logs each tier that fails. May not run twice at once.
 */
int fcpy_tier_choose(enum fcpy_tier cap, const struct fcpy_family *const *families,
		     unsigned int count);

#endif /* _FCPY_TIER_H */
