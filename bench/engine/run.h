/* SPDX-License-Identifier: GPL-2.0-only */
/* Running the benchmark. */
#ifndef _FCPY_BENCH_RUN_H
#define _FCPY_BENCH_RUN_H

#include "options.h"
#include "results.h"

struct fcpy_timer;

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
	 * has had one round, to take more at moments of its choosing; see
	 * round.h. It takes at least those that are owed.
	 */
	int (*schedule)(struct fcpy_timer *timer, struct fcpy_results *results);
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

#endif /* _FCPY_BENCH_RUN_H */
