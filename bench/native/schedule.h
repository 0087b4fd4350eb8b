/* SPDX-License-Identifier: GPL-2.0-only */
/* Taking rounds while the benchmark has its core to itself. */
#ifndef _FCPY_BENCH_SCHEDULE_H
#define _FCPY_BENCH_SCHEDULE_H

#include "round.h"

/* Keeps a run of every case under a minute. */
#define FCPY_PATIENCE_NS	54000000000ULL

/* An agenda's schedule(). Marks as disturbed the rows that it found no time for. */
int fcpy_schedule(struct fcpy_timer *timer, struct fcpy_results *results);

#endif /* _FCPY_BENCH_SCHEDULE_H */
