// SPDX-License-Identifier: GPL-2.0-only
/* The engine: checks each case, and sees that it gets its rounds. */
#include "cpu.h"
#include "filter.h"
#include "round.h"
#include "work.h"

#define DEFAULT_COUNT	10
#define DEFAULT_TIME_MS	1

/* Unless a count is given, a case with a slow call gets fewer samples. */
#define SLOW_COUNT	5

/* A schedule needs rounds short enough to fit the pauses of a neighbour. */
#define SCHEDULED_SAMPLE_US	25

struct run {
	const struct fc_plan *plan;
	const struct fc_options *options;
	struct fc_error *error;
	unsigned int count;
	unsigned int sample_us;
	bool scheduled;
	struct fc_timer timer;
};

static int check_answers(const struct run *run, const struct fc_row *row)
{
	const struct fc_timer *timer = &run->timer;
	u64 expected = 0, digest;

	for (unsigned int c = 0; c < run->plan->nr_columns; c++) {
		bool right;

		if (!fc_has_column(timer, c))
			continue;
		right = fc_work_try(&timer->work, fc_enter_column(timer, c), &digest);
		if (fc_host_yield())
			return -EINTR;
		if (!right || (c && digest != expected))
			return fc_fail(run->error, -EIO, "%s: wrong answer from %s",
				       row->name,
				       fc_column_name(&run->plan->columns[c], row->group));
		expected = digest;
	}
	fc_work_clear_output(&timer->work);
	return 0;
}

static int take_owed_rounds(struct run *run, struct fc_row *row)
{
	int err = 0;

	while (!err && fc_rounds_owed(row))
		err = fc_take_round(&run->timer, row);
	return err;
}

static int begin_case(struct run *run, struct fc_row *row)
{
	struct fc_timer *timer = &run->timer;
	int err = check_answers(run, row);
	s64 slowest_ns;

	if (err)
		return err;
	slowest_ns = fc_find_pace(timer, row, run->sample_us * 1000ULL);
	if (slowest_ns < 0)
		return slowest_ns;
	row->count = slowest_ns > FC_SLOW_NS && !run->options->count ? SLOW_COUNT : run->count;
	row->millibytes = timer->work.bytes * 1000 / timer->work.calls;
	return run->scheduled ? fc_take_round(timer, row) : take_owed_rounds(run, row);
}

/* A case that cannot have its memory leaves its row as it is, and is no error. */
static int visit(struct run *run, struct fc_row *row,
		 int (*measure)(struct run *run, struct fc_row *row))
{
	int err = 0;

	if (!fc_work_prepare(&run->timer.work, row->family, row->size))
		err = measure(run, row);
	fc_work_release(&run->timer.work);
	if (err == -EINTR)
		return fc_fail(run->error, err, "interrupted in %s", row->name);
	return err;
}

static bool selected(const struct run *run, const struct fc_case *c)
{
	return c->group == &fc_group_noise ||
	       fc_filter_selects(run->options->filter, c);
}

static unsigned int count_cases(const struct run *run)
{
	unsigned int n = 0;

	fc_for_each_case(c, run->plan->groups)
		n += selected(run, &c);
	return n;
}

static void list_cases(const struct run *run, struct fc_row *row)
{
	fc_for_each_case(c, run->plan->groups) {
		if (!selected(run, &c))
			continue;
		memcpy(row->name, c.name, sizeof(row->name));
		row->group = c.group;
		row->family = c.family;
		row->size = c.size;
		row++;
	}
}

static int run_cases(struct run *run, struct fc_results *results)
{
	const struct fc_plan *plan = run->plan;
	unsigned int total = results->nr_rows;
	struct fc_row *rows = results->rows;
	int err = 0;

	fc_timer_init(&run->timer, plan);
	for (unsigned int r = 0; r < total && !err; r++) {
		fc_progress(plan, r, total, rows[r].name);
		err = visit(run, &rows[r], begin_case);
	}
	if (!err && run->scheduled)
		err = plan->schedule(&run->timer, results);
	for (unsigned int r = 0; r < total && !err; r++) {
		if (fc_rounds_owed(&rows[r])) {
			fc_progress(plan, r, total, rows[r].name);
			err = visit(run, &rows[r], take_owed_rounds);
		}
		fc_row_summarize(&rows[r]);
	}
	fc_progress(plan, total, total, NULL);
	return err;
}

static void describe(const struct run *run, struct fc_results *results)
{
	char length[24];

	if (run->scheduled)
		snprintf(length, sizeof(length), ", %u us each", run->sample_us);
	else
		snprintf(length, sizeof(length), " time_ms=%u", run->sample_us / 1000);
	results->emulated = fc_cpu_emulated();
	snprintf(results->cpu, sizeof(results->cpu), "%s", fc_cpu_name());
	snprintf(results->about, sizeof(results->about),
		 "fastcopy %s, tier %s, level %s; count=%u%s\n%s",
		 FC_VERSION, fc_tier_names[fc_tier], FC_LEVEL_NAME, run->count,
		 length, run->plan->about);
}

int fc_run(const struct fc_plan *plan, const struct fc_options *options,
	   struct fc_results **results, struct fc_error *error)
{
	struct run run = {
		.plan = plan,
		.options = options,
		.error = error,
		.count = options->count ?: DEFAULT_COUNT,
		.sample_us = (options->time_ms ?: DEFAULT_TIME_MS) * 1000,
		.scheduled = plan->schedule && !options->time_ms,
	};
	struct fc_results *fresh;
	int err;

	err = fc_filter_check(options->filter, plan->groups, error);
	if (err)
		return err;
	fresh = fc_results_alloc(plan->columns, plan->nr_columns,
				 count_cases(&run), run.count);
	if (!fresh)
		return fc_fail(error, -ENOMEM, "cannot allocate the results");
	if (run.scheduled)
		run.sample_us = SCHEDULED_SAMPLE_US;
	describe(&run, fresh);
	list_cases(&run, fresh->rows);

	err = run_cases(&run, fresh);
	if (err)
		fc_host_free(fresh);
	else
		*results = fresh;
	return err;
}
