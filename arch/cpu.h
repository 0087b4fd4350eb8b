/* SPDX-License-Identifier: GPL-2.0-only */
/* What each architecture's cpu.c says about the CPU. None of it is hot. */
#ifndef _FC_CPU_H
#define _FC_CPU_H

#include "tuning.h"

/* Runs first. Fails, with a message, if this build cannot run on this CPU. */
int fc_cpu_init(void);

/* Whether the CPU can run @tier, and whether it should without being asked. */
bool fc_cpu_has_tier(enum fc_tier tier);
bool fc_cpu_prefers_tier(enum fc_tier tier);

size_t fc_cpu_threshold(enum fc_tier tier, unsigned int which);

const char *fc_cpu_name(void);
bool fc_cpu_emulated(void);

#endif /* _FC_CPU_H */
