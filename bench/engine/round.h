/* SPDX-License-Identifier: GPL-2.0-only */
/* Timing one case. A round takes one sample of each of its columns. */
#ifndef _FC_BENCH_ROUND_H
#define _FC_BENCH_ROUND_H

#include "run.h"

/* A call this slow is made as seldom as will do. */
#define FC_SLOW_NS	20000000

struct fc_timer {
	const struct fc_plan *plan;
	u64 start_ns;		/* of the run */
	u64 clock_ns;		/* the least that reading the clock has taken */
	u64 seed;		/* for the order of the columns */
	struct fc_work work;	/* the case, prepared */
	void (*after_sample)(void);	/* optional */
};

void fc_timer_init(struct fc_timer *timer, const struct fc_plan *plan);

/* Sets the state of column @c up, and returns whose code it calls. */
enum fc_side fc_enter_column(const struct fc_timer *timer, unsigned int c);

static inline bool fc_has_column(const struct fc_timer *timer, unsigned int c)
{
	return timer->work.family->loops[timer->plan->columns[c].side];
}

/*
 * Sets how many calls fill a sample of @sample_ns in each cell of @row. Returns
 * roughly how long one iteration of the slowest column takes, or -EINTR.
 */
s64 fc_find_pace(const struct fc_timer *timer, struct fc_row *row, u64 sample_ns);

/*
 * Adds a round to @row. If that is full, the new round replaces the slowest, or
 * is dropped if none is slower. Returns 0 or -EINTR.
 */
int fc_take_round(struct fc_timer *timer, struct fc_row *row);

static inline unsigned int fc_rounds_owed(const struct fc_row *row)
{
	return row->count - row->cells[0].nr_samples;
}

/* How long the samples of one of the rounds in @row took */
u64 fc_round_ns(const struct fc_row *row);

#endif /* _FC_BENCH_ROUND_H */
