// SPDX-License-Identifier: GPL-2.0-only
/* The engine: checks each case, and sees that it gets its rounds. */
#include "cpu.h"
#include "filter.h"
#include "round.h"
#include "tuning.h"
#include "work.h"

#define DEFAULT_COUNT	10
#define DEFAULT_TIME_MS	1

/* Unless a count is given, a case with a slow call gets fewer samples. */
#define SLOW_COUNT	5

/* A schedule needs rounds short enough to fit the pauses of a neighbour. */
#define SCHEDULED_SAMPLE_US	25

struct run {
	const struct fcpy_agenda *agenda;
	const struct fcpy_options *options;
	struct fcpy_filter filter;
	struct fcpy_error *error;
	unsigned int count;
	unsigned int sample_us;
	bool scheduled;
	struct fcpy_timer timer;
};

static int check_answers(const struct run *run, const struct fcpy_row *row)
{
	const struct fcpy_timer *timer = &run->timer;
	u64 expected = 0, digest;

	for (unsigned int c = 0; c < run->agenda->nr_columns; c++) {
		bool right;

		if (!fcpy_has_column(timer, c))
			continue;
		right = fcpy_work_try(&timer->work, fcpy_enter_column(timer, c), &digest);
		if (fcpy_host_yield())
			return -EINTR;
		if (!right || (c && digest != expected))
			return fcpy_fail(run->error, -EIO, "%s: wrong answer from %s",
					 row->name,
					 fcpy_column_name(&run->agenda->columns[c], row->group));
		expected = digest;
	}
	fcpy_work_clear_output(&timer->work);
	return 0;
}

static int take_owed_rounds(struct run *run, struct fcpy_row *row)
{
	int err = 0;

	while (!err && fcpy_rounds_owed(row))
		err = fcpy_take_round(&run->timer, row);
	return err;
}

static int begin_case(struct run *run, struct fcpy_row *row)
{
	struct fcpy_timer *timer = &run->timer;
	int err = check_answers(run, row);
	s64 slowest_ns;

	if (err)
		return err;
	slowest_ns = fcpy_find_pace(timer, row, run->sample_us * 1000ULL);
	if (slowest_ns < 0)
		return slowest_ns;
	row->count = slowest_ns > FCPY_SLOW_NS && !run->options->count ? SLOW_COUNT : run->count;
	row->millibytes = timer->work.bytes * 1000 / timer->work.calls;
	return run->scheduled ? fcpy_take_round(timer, row) : take_owed_rounds(run, row);
}

/* A case that cannot have its memory leaves its row as it is, and is no error. */
static int visit(struct run *run, struct fcpy_row *row)
{
	int err = 0;

	if (!fcpy_work_prepare(&run->timer.work, row->series, row->size))
		err = begin_case(run, row);
	fcpy_work_release(&run->timer.work);
	if (err == -EINTR)
		return fcpy_fail(run->error, err, "interrupted in %s", row->name);
	return err;
}

static bool selected(const struct run *run, const struct fcpy_case *c)
{
	if (run->agenda->size_max && c->size > run->agenda->size_max)
		return false;
	return c->group == &fcpy_group_noise ||
	       fcpy_filter_selects(&run->filter, c);
}

static unsigned int count_cases(const struct run *run)
{
	unsigned int n = 0;

	fcpy_for_each_case(c, run->agenda->groups)
		n += selected(run, &c);
	return n;
}

static void list_cases(const struct run *run, struct fcpy_row *row)
{
	fcpy_for_each_case(c, run->agenda->groups) {
		if (!selected(run, &c))
			continue;
		memcpy(row->name, c.name, sizeof(row->name));
		row->group = c.group;
		row->series = c.series;
		row->size = c.size;
		row++;
	}
}

static int run_cases(struct run *run, struct fcpy_results *results)
{
	const struct fcpy_agenda *agenda = run->agenda;
	unsigned int total = results->nr_rows;
	struct fcpy_row *rows = results->rows;
	int err = 0;

	fcpy_timer_init(&run->timer, agenda);
	for (unsigned int r = 0; r < total && !err; r++) {
		fcpy_progress(agenda, r, total, rows[r].name);
		err = visit(run, &rows[r]);
	}
	if (!err && run->scheduled)
		err = agenda->schedule(&run->timer, results);
	for (unsigned int r = 0; r < total && !err; r++)
		fcpy_row_summarize(&rows[r]);
	fcpy_progress(agenda, total, total, NULL);
	return err;
}

static void describe(const struct run *run, struct fcpy_results *results)
{
	char length[24];

	if (run->scheduled)
		snprintf(length, sizeof(length), ", %u us each", run->sample_us);
	else
		snprintf(length, sizeof(length), " time_ms=%u", run->sample_us / 1000);
	results->emulated = fcpy_cpu_emulated();
	snprintf(results->cpu, sizeof(results->cpu), "%s", fcpy_cpu_name());
	snprintf(results->about, sizeof(results->about),
		 "fastcopy %s, tier %s, level %s; count=%u%s\n%s",
		 FCPY_VERSION, fcpy_tier_names[fcpy_tier], FCPY_LEVEL_NAME, run->count,
		 length, run->agenda->about);
}

int fcpy_run(const struct fcpy_agenda *agenda, const struct fcpy_options *options,
	     struct fcpy_results **results, struct fcpy_error *error)
{
	struct run run = {
		.agenda = agenda,
		.options = options,
		.error = error,
		.count = options->count ?: DEFAULT_COUNT,
		.sample_us = (options->time_ms ?: DEFAULT_TIME_MS) * 1000,
		.scheduled = agenda->schedule && !options->time_ms,
	};
	struct fcpy_results *fresh;
	int err;

	err = fcpy_filter_init(&run.filter, options->filter, agenda->groups, error);
	if (err)
		return err;
	fresh = fcpy_results_alloc(agenda->columns, agenda->nr_columns,
				   count_cases(&run), run.count);
	if (!fresh)
		return fcpy_fail(error, -ENOMEM, "cannot allocate the results");
	if (run.scheduled)
		run.sample_us = SCHEDULED_SAMPLE_US;
	describe(&run, fresh);
	list_cases(&run, fresh->rows);

	err = run_cases(&run, fresh);
	if (err)
		fcpy_host_free(fresh);
	else
		*results = fresh;
	return err;
}
