// SPDX-License-Identifier: GPL-2.0-only
/*
 * test-verdict TRACE SHARE SAMPLE_US SPEED_UP SCATTER: report on a replay in which every
 * routine was twice as fast, and the total as given; direct calls were 1.5 times as fast
 * as the kernel's. The replay had that share of a CPU, and each sample was longer than
 * the one before by SCATTER times the first.
 */
#include <time.h>

#include "commands.h"
#include "replay_verdict.h"

#define COUNT		10
#define FASTCOPY_PS	10000

static double share, sample_us, speed_up, scatter;
static bool measured;

typeof(clock_gettime) __wrap_clock_gettime;

int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
	double seconds = clock == CLOCK_THREAD_CPUTIME_ID ? 100 * share : 100;

	*now = (struct timespec){ .tv_sec = measured * seconds };
	return 0;
}

static void fill_cell(struct fcpy_cell *cell, double ps)
{
	cell->calls = sample_us * 1e6 / ps;
	cell->nr_samples = COUNT;
	for (int i = 0; i < COUNT; i++)
		cell->samples[i] = ps * (1 + i * scatter);
}

struct fcpy_results *fcpy_measure(struct fcpy_agenda agenda, const struct fcpy_options *options)
{
	unsigned int nr_rows = agenda.groups[0]->nr_series + 1;
	struct fcpy_results *results;

	results = fcpy_results_alloc(agenda.columns, agenda.nr_columns, nr_rows, COUNT);
	for (unsigned int r = 0; r < nr_rows; r++) {
		struct fcpy_row *row = &results->rows[r];
		bool total = r == nr_rows - 1;
		double kernel_ps = FASTCOPY_PS * (total ? speed_up : 2);

		row->group = agenda.groups[total];
		row->count = COUNT;
		fill_cell(&row->cells[FCPY_REPLAY_KERNEL], kernel_ps);
		fill_cell(&row->cells[FCPY_REPLAY_DIRECT], kernel_ps / 1.5);
		fill_cell(&row->cells[FCPY_REPLAY_EXPORTED], FASTCOPY_PS);
		fcpy_row_summarize(row);
	}
	results->returns = "made-up";
	measured = true;
	return results;
}

int main(int argc, char **argv)
{
	if (argc != 6)
		errx(EXIT_FAILURE, "takes five arguments");
	share = atof(argv[2]);
	sample_us = atof(argv[3]);
	speed_up = atof(argv[4]);
	scatter = atof(argv[5]);
	fcpy_host_free(fcpy_replay(argv[1], NULL));
	return 0;
}
