/* SPDX-License-Identifier: GPL-2.0-only */
/* The tier in use and the thresholds. */
#ifndef _FC_TUNING_H
#define _FC_TUNING_H

#include <linux/types.h>

#include "config.h"
#include "tiers.h"

/*
 * Thresholds, in bytes. From FC_WARM(family) or FC_COLD(family) up, a call
 * enters a SIMD section in that state. Copies and fills may also use the CPU's
 * string instruction: in place of general registers from FC_STRING(family),
 * and in place of a warm section from FC_STRING_WARM(family).
 */
#define FC_WARM(family)		(2 * (family))
#define FC_COLD(family)		(2 * (family) + 1)
#define FC_STRING(family)	FC_WARM(FC_NR_FAMILIES + (family))
#define FC_STRING_WARM(family)	FC_COLD(FC_NR_FAMILIES + (family))
#define FC_NR_THRESHOLDS	(FC_STRING_WARM(FC_FILL) + 1)

/*
 * A copy that the string instruction suits takes a warm section only from this
 * multiple of FC_WARM(FC_COPY). Below, a section gains little on it, and to ask
 * the gate in vain costs over a tenth of its time.
 */
#define FC_STRING_COPY_SCALE	8

/* A threshold that no call reaches. */
#define FC_NEVER		(~(size_t)0)

extern enum fc_tier fc_tier;
extern size_t fc_thresholds[FC_NR_THRESHOLDS];

/* Derived from the two above: shorter calls have no use for the long path. */
extern size_t fc_long_from[FC_NR_ENTRY_FAMILIES];

/* As the module parameters spell them: "gpr"; "copy_warm". */
extern const char *const fc_tier_names[FC_NR_TIERS];
extern const char *const fc_threshold_names[FC_NR_THRESHOLDS];

/*
 * Any value is safe at any time, and is raised to FC_THRESHOLD_MIN. The
 * callers of these two must not race with each other.
 */
void fc_threshold_set(unsigned int which, size_t bytes);

/* Returns -ENODEV if this CPU or this build lacks @tier. */
int fc_tier_set(enum fc_tier tier);

/*
 * Checks the CPU, gives each threshold that is not yet set its default, and
 * picks the best tier that passes the self-test. @cap names the highest tier
 * allowed, or is NULL. Logs the cause of an error.
 */
int fc_setup(const char *cap);

/* Formats the text of debugfs's "info"; returns its length. */
#define FC_INFO_MAX		1024
int fc_info(char *buf, size_t size);

#endif /* _FC_TUNING_H */
