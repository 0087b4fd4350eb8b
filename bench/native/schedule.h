/* SPDX-License-Identifier: GPL-2.0-only */
/* Taking rounds while the benchmark has its core to itself. */
#ifndef _FC_BENCH_SCHEDULE_H
#define _FC_BENCH_SCHEDULE_H

#include "round.h"

/* Keeps a run of every case under a minute. */
#define FC_PATIENCE_NS	54000000000ULL

/* A plan's schedule(). Marks as disturbed the rows that it found no time for. */
int fc_schedule(struct fc_timer *timer, struct fc_results *results);

#endif /* _FC_BENCH_SCHEDULE_H */
