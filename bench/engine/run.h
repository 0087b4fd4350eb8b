/* SPDX-License-Identifier: GPL-2.0-only */
/* Running the benchmark. */
#ifndef _FC_BENCH_RUN_H
#define _FC_BENCH_RUN_H

#include "options.h"
#include "results.h"

struct fc_timer;

struct fc_plan {
	const struct fc_group *const *groups;	/* ends with NULL */
	const struct fc_column *columns;	/* must outlive the results */
	unsigned int nr_columns;
	const char *about;			/* whole lines for the heading */

	/* Optional. Called before each case, and with a NULL @name at the end. */
	void (*progress)(unsigned int done, unsigned int total, const char *name);

	/*
	 * Optional, and unused if the options give time_ms. Called when each case
	 * has had one round, to take more at moments of its choosing; see
	 * round.h. The engine then takes any that are still owed.
	 */
	int (*schedule)(struct fc_timer *timer, struct fc_results *results);
	u64 patience_ns;	/* for schedule(): the whole run should fit in it */
};

static inline void fc_progress(const struct fc_plan *plan, unsigned int done,
			       unsigned int total, const char *name)
{
	if (plan->progress)
		plan->progress(done, total, name);
}

#define FC_COLUMNS(array) .columns = (array), .nr_columns = ARRAY_SIZE(array)

/*
 * Measures the cases that @options selects, and the noise group if the plan
 * has it. Only on success does it set @results, for fc_host_free().
 *
 * Returns 0, -ENOENT, -ENOMEM, -EINTR, or -EIO for a wrong answer.
 */
int fc_run(const struct fc_plan *plan, const struct fc_options *options,
	   struct fc_results **results, struct fc_error *error);

#endif /* _FC_BENCH_RUN_H */
