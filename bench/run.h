/* SPDX-License-Identifier: GPL-2.0-only */
/* Running the benchmark. */
#ifndef _FC_BENCH_RUN_H
#define _FC_BENCH_RUN_H

#include "options.h"
#include "results.h"

struct fc_plan {
	const struct fc_group *const *groups;	/* ends with NULL */
	const struct fc_column *columns;	/* must outlive the results */
	unsigned int nr_columns;
	const char *about;			/* whole lines for the heading */

	/* Optional. Called before each case, and with a NULL @name at the end. */
	void (*progress)(unsigned int done, unsigned int total, const char *name);

	/* Optional. Called before each round of samples; may hold it back. */
	void (*settle)(void);
};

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
