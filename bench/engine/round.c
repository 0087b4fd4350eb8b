// SPDX-License-Identifier: GPL-2.0-only
/* Timing one case: the pace of its columns, and its rounds of samples. */
#include "gate.h"
#include "round.h"
#include "stats.h"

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
static void time_clock(struct fcpy_timer *timer)
{
	u64 start = fcpy_host_clock_ns();

	timer->clock_ns = min(timer->clock_ns, fcpy_host_clock_ns() - start);
}

void fcpy_timer_init(struct fcpy_timer *timer, const struct fcpy_agenda *agenda)
{
	*timer = (struct fcpy_timer){
		.agenda = agenda, .start_ns = fcpy_host_clock_ns(), .clock_ns = ~0ULL
	};
	for (int i = 0; i < CLOCK_TRIES; i++)
		time_clock(timer);
}

enum fcpy_side fcpy_enter_column(const struct fcpy_timer *timer, unsigned int c)
{
	const struct fcpy_column *column = &timer->agenda->columns[c];

	if (column->enter)
		column->enter();
	else
		fcpy_warm_up();
	return column->side;
}

static fcpy_loop_t *enter_loop(const struct fcpy_timer *timer, unsigned int c)
{
	return timer->work.series->loops[fcpy_enter_column(timer, c)];
}

static u64 time_ns(const struct fcpy_timer *timer, unsigned int c, u64 iterations)
{
	fcpy_loop_t *loop = enter_loop(timer, c);
	u64 start = fcpy_host_clock_ns(), ns;

	loop(&timer->work, iterations);
	ns = fcpy_host_clock_ns() - start;
	return ns - min(ns, timer->clock_ns);
}

/* The better of two tries: one may pay for cold caches, or for an interrupt. */
static u64 pace_ns(const struct fcpy_timer *timer, unsigned int c, u64 iterations)
{
	u64 ns = time_ns(timer, c, iterations);

	if (iterations == 1 && ns > FCPY_SLOW_NS)
		return ns;
	return min(ns, time_ns(timer, c, iterations));
}

static u64 pace_column(const struct fcpy_timer *timer, unsigned int c,
		       struct fcpy_cell *cell, u64 sample_ns)
{
	u64 iterations = 1, ns = pace_ns(timer, c, iterations), each_ns;

	while (ns < sample_ns / 8 && iterations < ITERATIONS_MAX && !fcpy_host_yield()) {
		iterations *= 4;
		ns = pace_ns(timer, c, iterations);
	}
	each_ns = ns / iterations;
	iterations = max_t(u64, iterations * sample_ns / max(ns, sample_ns / 8),
			   timer->work.batch);

	cell->calls = iterations * timer->work.calls;
	cell->warm_ups = max(min(WARM_UPS, WARM_UP_NS / (each_ns + 1)),
			     iterations * WARM_UP_MIN_NS / sample_ns);
	return each_ns;
}

s64 fcpy_find_pace(const struct fcpy_timer *timer, struct fcpy_row *row, u64 sample_ns)
{
	u64 slowest = 0;

	for (unsigned int c = 0; c < timer->agenda->nr_columns; c++) {
		if (fcpy_host_yield())
			return -EINTR;
		if (fcpy_has_column(timer, c))
			slowest = max(slowest, pace_column(timer, c, &row->cells[c], sample_ns));
	}
	return slowest;
}

static u64 take_sample(const struct fcpy_timer *timer, unsigned int c,
		       const struct fcpy_cell *cell)
{
	u64 ps;

	if (cell->warm_ups)
		enter_loop(timer, c)(&timer->work, cell->warm_ups);
	ps = time_ns(timer, c, cell->calls / timer->work.calls) * 1000 / cell->calls;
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

int fcpy_take_round(struct fcpy_timer *timer, struct fcpy_row *row)
{
	const struct fcpy_agenda *agenda = timer->agenda;
	unsigned int order[FCPY_MAX_COLUMNS];
	u64 ps[FCPY_MAX_COLUMNS] = {};

	time_clock(timer);
	shuffle(order, agenda->nr_columns, &timer->seed);
	for (unsigned int i = 0; i < agenda->nr_columns; i++) {
		unsigned int c = order[i];

		if (fcpy_host_yield())
			return -EINTR;
		if (!row->cells[c].calls)
			continue;
		ps[c] = take_sample(timer, c, &row->cells[c]);
	}
	keep_round(row, ps);
	row->rounds++;
	return 0;
}

u64 fcpy_round_ns(const struct fcpy_row *row)
{
	u64 ps = 0;

	for (unsigned int c = 0; c < FCPY_MAX_COLUMNS; c++) {
		if (row->cells[c].nr_samples)
			ps += row->cells[c].samples[0] * row->cells[c].calls;
	}
	return ps / 1000;
}
