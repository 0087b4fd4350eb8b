/* SPDX-License-Identifier: GPL-2.0-only */
/* What each architecture's cpu.c says about the CPU. None of it is hot. */
#ifndef _FCPY_CPU_H
#define _FCPY_CPU_H

#include "thresholds.h"
#include "tiers.h"

/* Runs first. Fails, with a message, if this build cannot run on this CPU. */
int fcpy_cpu_init(void);

/* Whether the CPU can run @tier, and whether it should without being asked. */
bool fcpy_cpu_has_tier(enum fcpy_tier tier);
bool fcpy_cpu_prefers_tier(enum fcpy_tier tier);

/* The default of a threshold, or 0 for the one in thresholds.h */
size_t fcpy_cpu_threshold(enum fcpy_tier tier, unsigned int which);

const char *fcpy_cpu_name(void);
bool fcpy_cpu_emulated(void);

#endif /* _FCPY_CPU_H */
