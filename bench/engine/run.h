/* SPDX-License-Identifier: GPL-2.0-only */
/* Running the benchmark. */
#ifndef _FCPY_BENCH_RUN_H
#define _FCPY_BENCH_RUN_H

#include "options.h"
#include "results.h"

struct fcpy_runner;

struct fcpy_agenda {
	const struct fcpy_group *const *groups;	/* ends with NULL */
	const struct fcpy_column *columns;	/* must outlive the results */
	unsigned int nr_columns;
	size_t size_max;			/* optional: no longer case runs */
	const char *about;			/* whole lines for the heading */

	/* Optional. Called before each case, and with a NULL @name at the end. */
	void (*progress)(unsigned int done, unsigned int total, const char *name);

	/*
	 * Optional, and unused if the options give time_ms. Called when each case
	 * has had one round, to take more at moments of its choosing. It takes at
	 * least those that are owed.
	 */
	int (*schedule)(struct fcpy_runner *run, struct fcpy_results *results);
	u64 patience_ns;	/* for schedule(): no surplus rounds after this */
};

static inline void fcpy_progress(const struct fcpy_agenda *agenda, unsigned int done,
				 unsigned int total, const char *name)
{
	if (agenda->progress)
		agenda->progress(done, total, name);
}

#define FCPY_COLUMNS(array) .columns = (array), .nr_columns = ARRAY_SIZE(array)

/*
 * Measures the cases that @options selects, and the noise group if the agenda
 * has it. Only on success does it set @results, for fcpy_host_free().
 *
 * Returns 0, -ENOENT, -ENOMEM, -EINTR, or -EIO for a wrong answer.
 */
int fcpy_run(const struct fcpy_agenda *agenda, const struct fcpy_options *options,
	     struct fcpy_results **results, struct fcpy_error *error);

/* A run under way. A round takes one sample of each column of one case. */
struct fcpy_runner {
	const struct fcpy_agenda *agenda;
	struct fcpy_error *error;
	unsigned int count, slow_count;	/* rounds to keep; and if a call is slow */
	unsigned int sample_us;
	bool scheduled;

	u64 start_ns;
	u64 clock_ns;		/* the least that reading the clock has taken */
	u64 seed;		/* for the order of the columns */
	struct fcpy_work work;	/* the case, prepared */
};

void fcpy_start_clock(struct fcpy_runner *run);

/* Checks the answers of @run's case, and sets the pace of @row. Returns 0, -EINTR or -EIO. */
int fcpy_begin_case(const struct fcpy_runner *run, struct fcpy_row *row);

/*
 * Adds a round to @row. If that is full, the new round replaces the slowest, or
 * is dropped if none is slower. Returns 0 or -EINTR.
 */
int fcpy_take_round(struct fcpy_runner *run, struct fcpy_row *row);

static inline bool fcpy_rounds_owed(const struct fcpy_row *row)
{
	return row->cells[0].nr_samples < row->count;
}

#endif /* _FCPY_BENCH_RUN_H */
