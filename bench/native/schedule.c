// SPDX-License-Identifier: GPL-2.0-only
/*
 * A virtual CPU often shares its core with a stranger's thread, for seconds at
 * a time. That halves the speed of some loops and hardly touches others, so it
 * changes ratios, and interleaving cannot cancel it.
 *
 * So the cases are visited over and over through the run, and each keeps its
 * fastest rounds. It is settled once those agree. Short visits also keep the
 * whims of the branch predictor, which last for milliseconds, from deciding it.
 */
#include "schedule.h"
#include "stats.h"
#include "work.h"

#define ROUNDS_IN_VISIT	2

/* A round this short is cheap enough to take three times as often as it is kept. */
#define SHORT_ROUND_NS	2000000
#define SURPLUS		3

/* A case that does not settle gets no more than this many times its count. */
#define SURPLUS_MAX	30

/* Sorts a copy, as the samples of a round must keep their places. */
static bool is_settled(const struct fcpy_row *row)
{
	u64 samples[FCPY_COUNT_MAX];

	for (unsigned int c = 0; c < FCPY_MAX_COLUMNS; c++) {
		unsigned int n = row->cells[c].nr_samples;

		if (!n)
			continue;
		memcpy(samples, row->cells[c].samples, n * sizeof(*samples));
		fcpy_sort(samples, n);
		if (fcpy_spread(samples, n) > FCPY_SETTLED_SPREAD)
			return false;
	}
	return true;
}

static bool wants_more(const struct fcpy_row *row)
{
	u64 round_ps = 0;

	if (!row->count || fcpy_rounds_owed(row))
		return row->count;
	for (unsigned int c = 0; c < FCPY_MAX_COLUMNS; c++) {
		if (row->cells[c].nr_samples)
			round_ps += row->cells[c].samples[0] * row->cells[c].calls;
	}
	return round_ps / 1000 < SHORT_ROUND_NS &&
	       row->rounds < row->count * (is_settled(row) ? SURPLUS : SURPLUS_MAX);
}

/* A case that is slow to set up stays for as long again. */
static int visit(struct fcpy_runner *run, struct fcpy_row *row)
{
	u64 start_ns = fcpy_host_clock_ns(), end_ns;
	int err = 0;

	/* Without memory, it keeps the rounds that it has. */
	if (fcpy_work_prepare(&run->work, row->series, row->size))
		row->count = 0;
	end_ns = 2 * fcpy_host_clock_ns() - start_ns;
	for (int i = 0; !err && wants_more(row); i++) {
		if (i >= ROUNDS_IN_VISIT && (i >= row->count || fcpy_host_clock_ns() > end_ns))
			break;
		err = fcpy_take_round(run, row);
	}
	fcpy_work_release(&run->work);
	return err;
}

int fcpy_schedule(struct fcpy_runner *run, struct fcpy_results *results)
{
	struct fcpy_row *const rows = results->rows, *const end = rows + results->nr_rows;
	u64 deadline = run->start_ns + run->agenda->patience_ns;
	unsigned int left;

	do {
		left = 0;
		for (struct fcpy_row *row = rows; row < end; row++) {
			int err;

			if (!wants_more(row) ||
			    (!fcpy_rounds_owed(row) && fcpy_host_clock_ns() >= deadline))
				continue;
			err = visit(run, row);
			if (err)
				return err;
			left++;
		}
		fcpy_progress(run->agenda, results->nr_rows - max(left, 1U), results->nr_rows,
			      "more rounds");
	} while (left);
	return 0;
}
