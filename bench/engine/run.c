// SPDX-License-Identifier: GPL-2.0-only
/* The engine: chooses the cases, and sees that each gets its rounds. */
#include "cpu.h"
#include "run.h"
#include "tier.h"
#include "work.h"

#define DEFAULT_COUNT	10
#define DEFAULT_TIME_MS	1

/* Unless a count is given, a case with a slow call gets fewer samples. */
#define SLOW_COUNT	5

/* A schedule needs rounds short enough to fit the pauses of a neighbour. */
#define SCHEDULED_SAMPLE_US	25

/* Returns the number of cases selected, and names them in @rows unless that is NULL. */
static unsigned int list_cases(const struct fcpy_agenda *agenda, const struct fcpy_filter *filter,
			       struct fcpy_row *rows)
{
	unsigned int n = 0;

	fcpy_for_each_case(c, agenda->groups) {
		if ((agenda->size_max && c.size > agenda->size_max) ||
		    (c.group != &fcpy_group_noise && !fcpy_filter_selects(filter, &c)))
			continue;
		if (rows) {
			memcpy(rows[n].name, c.name, sizeof(c.name));
			rows[n].group = c.group;
			rows[n].series = c.series;
			rows[n].size = c.size;
		}
		n++;
	}
	return n;
}

/* A case that cannot have its memory is owed no rounds, and is no error. */
static int visit(struct fcpy_runner *run, struct fcpy_row *row)
{
	int err = 0;

	if (!fcpy_work_prepare(&run->work, row->series, row->size))
		err = fcpy_begin_case(run, row);
	while (!err && fcpy_rounds_owed(row) && !(run->scheduled && row->rounds))
		err = fcpy_take_round(run, row);
	fcpy_work_release(&run->work);
	if (err == -EINTR)
		return fcpy_fail(run->error, err, "interrupted in %s", row->name);
	return err;
}

static int run_cases(struct fcpy_runner *run, struct fcpy_results *results)
{
	unsigned int total = results->nr_rows;
	struct fcpy_row *rows = results->rows;
	int err = 0;

	fcpy_start_clock(run);
	for (unsigned int r = 0; r < total && !err; r++) {
		fcpy_progress(run->agenda, r, total, rows[r].name);
		err = visit(run, &rows[r]);
	}
	if (!err && run->scheduled)
		err = run->agenda->schedule(run, results);
	for (unsigned int r = 0; r < total && !err; r++) {
		fcpy_row_summarize(&rows[r]);
		for (unsigned int c = 0; c < results->nr_columns; c++)
			rows[r].disturbed |= rows[r].cells[c].spread > FCPY_SETTLED_SPREAD;
		results->nr_disturbed += rows[r].disturbed;
	}
	fcpy_progress(run->agenda, total, total, NULL);
	return err;
}

static const char *const return_names[] = {
	[FCPY_RETURNS_PLAIN] = "plain",
	[FCPY_RETURNS_THUNK] = "thunk",
	[FCPY_RETURNS_SAFE_RET] = "safe-ret",
};

static void describe(const struct fcpy_runner *run, struct fcpy_results *results)
{
	char length[24];

	if (run->scheduled)
		snprintf(length, sizeof(length), ", %u us each", run->sample_us);
	else
		snprintf(length, sizeof(length), " time_ms=%u", run->sample_us / 1000);
	results->emulated = fcpy_cpu_emulated();
	results->returns = return_names[fcpy_cpu_returns()];
	snprintf(results->cpu, sizeof(results->cpu), "%s", fcpy_cpu_name());
	snprintf(results->about, sizeof(results->about),
		 "fastcopy %s, tier %s, level %s; count=%u%s\n%s",
		 FCPY_VERSION, fcpy_tier_names[fcpy_tier], FCPY_LEVEL_NAME, run->count,
		 length, run->agenda->about);
}

int fcpy_run(const struct fcpy_agenda *agenda, const struct fcpy_options *options,
	     struct fcpy_results **results, struct fcpy_error *error)
{
	struct fcpy_runner run = {
		.agenda = agenda,
		.error = error,
		.count = options->count ?: DEFAULT_COUNT,
		.slow_count = options->count ?: SLOW_COUNT,
		.sample_us = (options->time_ms ?: DEFAULT_TIME_MS) * 1000,
		.scheduled = agenda->schedule && !options->time_ms,
	};
	struct fcpy_results *fresh;
	struct fcpy_filter filter;
	int err = fcpy_filter_init(&filter, options->filter, agenda->groups, error);

	if (err)
		return err;
	fresh = fcpy_results_alloc(agenda->columns, agenda->nr_columns,
				   list_cases(agenda, &filter, NULL), run.count);
	if (!fresh)
		return fcpy_fail(error, -ENOMEM, "cannot allocate the results");
	if (run.scheduled)
		run.sample_us = SCHEDULED_SAMPLE_US;
	describe(&run, fresh);
	list_cases(agenda, &filter, fresh->rows);

	err = run_cases(&run, fresh);
	if (err)
		fcpy_host_free(fresh);
	else
		*results = fresh;
	return err;
}
