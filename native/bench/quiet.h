/* SPDX-License-Identifier: GPL-2.0-only */
/* Waiting until the benchmark has its core to itself. */
#ifndef _FC_BENCH_QUIET_H
#define _FC_BENCH_QUIET_H

#include "host.h"

/**
 * struct fc_quiet - what a run knows of its core
 * @probe: times a fixed piece of work
 * @best_ns: the least that has taken
 * @start_ns: when the run began
 * @waited_ns: how much of the run has gone on waiting
 */
struct fc_quiet {
	u64 (*probe)(void);
	u64 best_ns;
	u64 start_ns;
	u64 waited_ns;
};

void fc_quiet_init(struct fc_quiet *quiet, u64 (*probe)(void));

/* Returns when the probe is near its best, or the run has waited long enough. */
void fc_quiet_wait(struct fc_quiet *quiet);

/* The same for this process and its real core, as a plan's settle() */
void fc_wait_for_core(void);

#endif /* _FC_BENCH_QUIET_H */
