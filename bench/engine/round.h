/* SPDX-License-Identifier: GPL-2.0-only */
/* Timing one case. A round takes one sample of each of its columns. */
#ifndef _FCPY_BENCH_ROUND_H
#define _FCPY_BENCH_ROUND_H

#include "run.h"

/* A call this slow is made as seldom as will do. */
#define FCPY_SLOW_NS	20000000

struct fcpy_timer {
	const struct fcpy_agenda *agenda;
	u64 start_ns;		/* of the run */
	u64 clock_ns;		/* the least that reading the clock has taken */
	u64 seed;		/* for the order of the columns */
	struct fcpy_work work;	/* the case, prepared */
};

void fcpy_timer_init(struct fcpy_timer *timer, const struct fcpy_agenda *agenda);

/* Sets the state of column @c up, and returns whose code it calls. */
enum fcpy_side fcpy_enter_column(const struct fcpy_timer *timer, unsigned int c);

static inline bool fcpy_has_column(const struct fcpy_timer *timer, unsigned int c)
{
	return timer->work.series->loops[timer->agenda->columns[c].side];
}

/*
 * Sets how many calls fill a sample of @sample_ns in each cell of @row. Returns
 * roughly how long one iteration of the slowest column takes, or -EINTR.
 */
s64 fcpy_find_pace(const struct fcpy_timer *timer, struct fcpy_row *row, u64 sample_ns);

/*
 * Adds a round to @row. If that is full, the new round replaces the slowest, or
 * is dropped if none is slower. Returns 0 or -EINTR.
 */
int fcpy_take_round(struct fcpy_timer *timer, struct fcpy_row *row);

static inline unsigned int fcpy_rounds_owed(const struct fcpy_row *row)
{
	return row->count - min(row->count, row->cells[0].nr_samples);
}

/* How long the samples of one of the rounds in @row took */
u64 fcpy_round_ns(const struct fcpy_row *row);

#endif /* _FCPY_BENCH_ROUND_H */
