// SPDX-License-Identifier: GPL-2.0-only
/* Timing one case: its answers, the pace of its columns, and its rounds of samples. */
#include "run.h"
#include "section.h"
#include "stats.h"
#include "work.h"

/* A call this slow is made as seldom as will do. */
#define SLOW_NS		20000000

/*
 * Untimed work before each sample. The column that follows a slow one has to
 * refill the last-level cache, which takes several iterations, if they fit the
 * time. Short calls get some microseconds, for the branch predictor and for
 * vector units that have powered down.
 */
#define WARM_UPS	6ULL
#define WARM_UP_NS	2000000
#define WARM_UP_MIN_NS	12000

#define CLOCK_TRIES	16

/* Ends the search for an iteration count on a clock that stands still. */
#define ITERATIONS_MAX	(1ULL << 32)

/* Reading the clock may take a microsecond, which a short sample would show. */
static void time_clock(struct fcpy_runner *run)
{
	u64 start = fcpy_host_clock_ns();

	run->clock_ns = min(run->clock_ns, fcpy_host_clock_ns() - start);
}

void fcpy_start_clock(struct fcpy_runner *run)
{
	run->start_ns = fcpy_host_clock_ns();
	run->clock_ns = ~0ULL;
	for (int i = 0; i < CLOCK_TRIES; i++)
		time_clock(run);
}

/* Sets the state of column @c up, and returns its loop. */
static fcpy_loop_t *enter_loop(const struct fcpy_runner *run, unsigned int c)
{
	const struct fcpy_column *column = &run->agenda->columns[c];

	if (column->enter)
		column->enter(c);
	else
		fcpy_warm_up();
	return run->work.series->loops[column->side];
}

static u64 time_ns(const struct fcpy_runner *run, unsigned int c, u64 iterations)
{
	fcpy_loop_t *loop = enter_loop(run, c);
	u64 start = fcpy_host_clock_ns(), ns;

	loop(&run->work, iterations);
	ns = fcpy_host_clock_ns() - start;
	return ns - min(ns, run->clock_ns);
}

/* The better of two tries: one may pay for cold caches, or for an interrupt. */
static u64 pace_ns(const struct fcpy_runner *run, unsigned int c, u64 iterations)
{
	u64 ns = time_ns(run, c, iterations);

	if (iterations == 1 && ns > SLOW_NS)
		return ns;
	return min(ns, time_ns(run, c, iterations));
}

/* Sets how many calls fill a sample. Returns roughly how long one iteration takes. */
static u64 pace_column(const struct fcpy_runner *run, unsigned int c, struct fcpy_cell *cell)
{
	u64 iterations = 1, ns = pace_ns(run, c, iterations), each_ns;
	u64 sample_ns = run->sample_us * 1000ULL;

	while (ns < sample_ns / 8 && iterations < ITERATIONS_MAX && !fcpy_host_yield()) {
		iterations *= 4;
		ns = pace_ns(run, c, iterations);
	}
	each_ns = ns / iterations;
	iterations = max_t(u64, iterations * sample_ns / max(ns, sample_ns / 8),
			   run->work.batch);

	cell->calls = iterations * run->work.calls;
	cell->warm_ups = max(min(WARM_UPS, WARM_UP_NS / (each_ns + 1)),
			     iterations * WARM_UP_MIN_NS / sample_ns);
	return each_ns;
}

static int check_answers(const struct fcpy_runner *run, const struct fcpy_row *row)
{
	u64 expected = 0, digest;

	for (unsigned int c = 0; c < run->agenda->nr_columns; c++) {
		const struct fcpy_column *column = &run->agenda->columns[c];
		bool right;

		if (!enter_loop(run, c))
			continue;
		right = fcpy_work_try(&run->work, column->side, &digest);
		if (fcpy_host_yield())
			return -EINTR;
		if (!right || (c && digest != expected))
			return fcpy_fail(run->error, -EIO, "%s: wrong answer from %s", row->name,
					 fcpy_column_name(column, row->group));
		expected = digest;
	}
	fcpy_work_clear_output(&run->work);
	return 0;
}

int fcpy_begin_case(const struct fcpy_runner *run, struct fcpy_row *row)
{
	int err = check_answers(run, row);

	if (err)
		return err;
	row->count = run->count;
	row->millibytes = run->work.bytes * 1000 / run->work.calls;
	for (unsigned int c = 0; c < run->agenda->nr_columns; c++) {
		if (fcpy_host_yield())
			return -EINTR;
		if (run->work.series->loops[run->agenda->columns[c].side] &&
		    pace_column(run, c, &row->cells[c]) > SLOW_NS)
			row->count = run->slow_count;
	}
	return 0;
}

static u64 take_sample(const struct fcpy_runner *run, unsigned int c,
		       const struct fcpy_cell *cell)
{
	u64 ps;

	if (cell->warm_ups)
		enter_loop(run, c)(&run->work, cell->warm_ups);
	ps = time_ns(run, c, cell->calls / run->work.calls) * 1000 / cell->calls;
	return clamp(ps, 1ULL, FCPY_SAMPLE_MAX);
}

/* A fresh order for each round, so that no column always follows the same one. */
static void shuffle(unsigned int *order, unsigned int n, u64 *seed)
{
	for (unsigned int i = 0; i < n; i++) {
		unsigned int j = fcpy_random(seed) % (i + 1);

		order[i] = j < i ? order[j] : i;
		order[j] = i;
	}
}

/*
 * How much slower round @i of @row was than the samples in @ps. Each column has
 * the same say, so that the choice of rounds favours none.
 */
static s64 excess(const struct fcpy_row *row, unsigned int i, const u64 *ps)
{
	struct fcpy_geomean mean = {};

	for (unsigned int c = 0; c < FCPY_MAX_COLUMNS; c++) {
		if (row->cells[c].calls)
			fcpy_geomean_add(&mean, row->cells[c].samples[i], ps[c]);
	}
	return mean.log_sum;
}

/* Returns the row's count if none of its rounds was slower than @ps. */
static unsigned int slowest_round(const struct fcpy_row *row, const u64 *ps)
{
	unsigned int slowest = row->count;
	s64 most = 0;

	for (unsigned int i = 0; i < row->count; i++) {
		s64 over = excess(row, i, ps);

		if (over > most) {
			most = over;
			slowest = i;
		}
	}
	return slowest;
}

static void keep_round(struct fcpy_row *row, const u64 *ps)
{
	unsigned int have = row->cells[0].nr_samples;
	unsigned int i = have < row->count ? have : slowest_round(row, ps);

	for (unsigned int c = 0; c < FCPY_MAX_COLUMNS && i < row->count; c++) {
		struct fcpy_cell *cell = &row->cells[c];

		if (!cell->calls)
			continue;
		cell->samples[i] = ps[c];
		cell->nr_samples = max(have, i + 1);
	}
}

int fcpy_take_round(struct fcpy_runner *run, struct fcpy_row *row)
{
	unsigned int order[FCPY_MAX_COLUMNS], n = run->agenda->nr_columns;
	u64 ps[FCPY_MAX_COLUMNS] = {};

	time_clock(run);
	shuffle(order, n, &run->seed);
	for (unsigned int i = 0; i < n; i++) {
		unsigned int c = order[i];

		if (fcpy_host_yield())
			return -EINTR;
		if (row->cells[c].calls)
			ps[c] = take_sample(run, c, &row->cells[c]);
	}
	keep_round(row, ps);
	row->rounds++;
	return 0;
}
