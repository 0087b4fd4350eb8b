/* SPDX-License-Identifier: GPL-2.0-only */
/* Taking rounds all through a run, so that a neighbour on the core spoils few. */
#ifndef _FCPY_BENCH_SCHEDULE_H
#define _FCPY_BENCH_SCHEDULE_H

#include "run.h"

/* Keeps a run of every case under a minute. */
#define FCPY_PATIENCE_NS	50000000000ULL

/* An agenda's schedule(). */
int fcpy_schedule(struct fcpy_runner *run, struct fcpy_results *results);

#endif /* _FCPY_BENCH_SCHEDULE_H */
