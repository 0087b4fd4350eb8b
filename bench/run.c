// SPDX-License-Identifier: GPL-2.0-only
/* The engine: checks each case, then times its columns in turn. */
#include "cpu.h"
#include "filter.h"
#include "run.h"
#include "stats.h"
#include "work.h"

#define DEFAULT_COUNT	10
#define DEFAULT_TIME_MS	1

/* Unless a count is given, a case with a call this slow gets fewer samples. */
#define SLOW_NS		20000000
#define SLOW_COUNT	5

/*
 * Untimed iterations before each sample, or as many as fit the time. Without
 * them the column that follows a slow one pays to refill the last-level cache,
 * which takes several passes.
 */
#define WARM_UPS	6ULL
#define WARM_UP_NS	2000000

/* Ends the search for an iteration count on a clock that stands still. */
#define ITERATIONS_MAX	(1ULL << 32)

struct run {
	const struct fc_plan *plan;
	const struct fc_options *options;
	struct fc_error *error;
	unsigned int count;
	unsigned int time_ms;
	u64 seed;
	struct fc_work work;
};

/* How one column of a case is sampled */
struct pace {
	u64 iterations;		/* 0 if the case lacks the column */
	u64 ns;			/* that one of them takes, roughly */
};

static bool has_column(const struct run *run, unsigned int c)
{
	return run->work.family->loops[run->plan->columns[c].side];
}

static enum fc_side enter_column(const struct run *run, unsigned int c)
{
	const struct fc_column *column = &run->plan->columns[c];

	if (column->enter)
		column->enter();
	return column->side;
}

static u64 time_ns(const struct run *run, unsigned int c, u64 iterations)
{
	fc_loop_t *loop = run->work.family->loops[enter_column(run, c)];
	u64 start = fc_host_clock_ns();

	loop(&run->work, iterations);
	return fc_host_clock_ns() - start;
}

static int check_answers(const struct run *run, const struct fc_row *row)
{
	u64 expected = 0, digest;

	for (unsigned int c = 0; c < run->plan->nr_columns; c++) {
		bool right;

		if (!has_column(run, c))
			continue;
		right = fc_work_try(&run->work, enter_column(run, c), &digest);
		if (fc_host_yield())
			return -EINTR;
		if (!right || (c && digest != expected))
			return fc_fail(run->error, -EIO, "%s: wrong answer from %s",
				       row->name,
				       fc_column_name(&run->plan->columns[c], row->group));
		expected = digest;
	}
	fc_work_clear_output(&run->work);
	return 0;
}

/* Finds how many iterations fill a sample. */
static struct pace find_pace(const struct run *run, unsigned int c)
{
	u64 target = run->time_ms * 1000000ULL, iterations = 1;
	u64 ns = time_ns(run, c, iterations);

	/* The first call may have paid for cold caches, or for translation. */
	if (ns <= SLOW_NS)
		ns = time_ns(run, c, iterations);
	while (ns < target / 8 && iterations < ITERATIONS_MAX && !fc_host_yield()) {
		iterations *= 4;
		ns = time_ns(run, c, iterations);
	}
	return (struct pace){
		.iterations = max(iterations * target / max(ns, target / 8), 1ULL),
		.ns = ns / iterations,
	};
}

static void take_sample(const struct run *run, unsigned int c,
			const struct pace *pace, struct fc_cell *cell)
{
	u64 warm_ups = min(WARM_UPS, WARM_UP_NS / (pace->ns + 1)), ps;

	if (warm_ups)
		time_ns(run, c, warm_ups);
	cell->calls = pace->iterations * run->work.calls;
	ps = time_ns(run, c, pace->iterations) * 1000 / cell->calls;
	cell->samples[cell->nr_samples++] = clamp(ps, 1ULL, FC_SAMPLE_MAX);
}

/* A fresh order for each round, so that no column always follows the same one. */
static void shuffle(unsigned int *order, unsigned int n, u64 *seed)
{
	for (unsigned int i = 0; i < n; i++) {
		unsigned int j = fc_random(seed) % (i + 1);

		order[i] = j < i ? order[j] : i;
		order[j] = i;
	}
}

static int take_samples(struct run *run, struct fc_row *row)
{
	unsigned int nr_columns = run->plan->nr_columns, count = run->count;
	struct pace paces[FC_MAX_COLUMNS] = {};

	for (unsigned int c = 0; c < nr_columns && !fc_host_yield(); c++) {
		if (has_column(run, c))
			paces[c] = find_pace(run, c);
		if (paces[c].ns > SLOW_NS && !run->options->count)
			count = SLOW_COUNT;
	}

	for (unsigned int round = 0; round < count; round++) {
		unsigned int order[FC_MAX_COLUMNS];

		if (run->plan->settle)
			run->plan->settle();
		shuffle(order, nr_columns, &run->seed);
		for (unsigned int i = 0; i < nr_columns; i++) {
			unsigned int c = order[i];

			if (fc_host_yield())
				return -EINTR;
			if (paces[c].iterations)
				take_sample(run, c, &paces[c], &row->cells[c]);
		}
	}
	fc_row_summarize(row);
	return 0;
}

/* A case that cannot have its memory leaves its row empty, and is no error. */
static int run_case(struct run *run, const struct fc_case *c, struct fc_row *row)
{
	int err = 0;

	memcpy(row->name, c->name, sizeof(row->name));
	row->group = c->group;
	if (!fc_work_prepare(&run->work, c->family, c->size)) {
		row->millibytes = run->work.bytes * 1000 / run->work.calls;
		err = check_answers(run, row) ?: take_samples(run, row);
	}
	fc_work_release(&run->work);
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

static int run_cases(struct run *run, struct fc_results *results)
{
	const struct fc_plan *plan = run->plan;
	unsigned int done = 0;
	int err = 0;

	fc_for_each_case(c, plan->groups) {
		if (!selected(run, &c))
			continue;
		if (plan->progress)
			plan->progress(done, results->nr_rows, c.name);
		err = run_case(run, &c, &results->rows[done++]);
		if (err)
			break;
	}
	if (plan->progress)
		plan->progress(done, results->nr_rows, NULL);
	return err;
}

static void describe(const struct run *run, struct fc_results *results)
{
	results->emulated = fc_cpu_emulated();
	snprintf(results->cpu, sizeof(results->cpu), "%s", fc_cpu_name());
	snprintf(results->about, sizeof(results->about),
		 "fastcopy %s, tier %s, level %s; count=%u time_ms=%u\n%s",
		 FC_VERSION, fc_tier_names[fc_tier], FC_LEVEL_NAME, run->count,
		 run->time_ms, run->plan->about);
}

int fc_run(const struct fc_plan *plan, const struct fc_options *options,
	   struct fc_results **results, struct fc_error *error)
{
	struct run run = {
		.plan = plan,
		.options = options,
		.error = error,
		.count = options->count ?: DEFAULT_COUNT,
		.time_ms = options->time_ms ?: DEFAULT_TIME_MS,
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
	describe(&run, fresh);

	err = run_cases(&run, fresh);
	if (err)
		fc_host_free(fresh);
	else
		*results = fresh;
	return err;
}
