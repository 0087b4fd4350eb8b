// SPDX-License-Identifier: GPL-2.0-only
/*
 * A sample plays a whole trace, which can take longer than a time slice. On a busy
 * machine the slower side is then interrupted in every sample, and the faster in
 * none: the samples agree with each other, and their ratio is far too high.
 */
#include <time.h>

#include "replay_verdict.h"

/* A sample this long, in picoseconds, may hold another task's time slice. */
#define LONG_SAMPLE_PS	1000000000ULL

/* With less than this share of a CPU, the machine is busy. */
#define QUIET_SHARE	0.9

/* How far, in percent, samples may spread, and the total stray from its routines. */
#define TOLERANCE	10

enum { KERNEL, FASTCOPY };

static double seconds(clockid_t clock)
{
	struct timespec now;

	clock_gettime(clock, &now);
	return now.tv_sec + now.tv_nsec * 1e-9;
}

struct fcpy_clocks fcpy_clocks_read(void)
{
	return (struct fcpy_clocks){ seconds(CLOCK_MONOTONIC), seconds(CLOCK_THREAD_CPUTIME_ID) };
}

static const struct fcpy_row *total_of(const struct fcpy_results *results)
{
	return &results->rows[results->nr_rows - 1];
}

static double speed_up(const struct fcpy_row *row)
{
	return (double)row->cells[KERNEL].median / row->cells[FASTCOPY].median;
}

/* Mixing the routines adds time to both sides, which only moves the ratio towards 1. */
static bool is_among_routines(const struct fcpy_results *results)
{
	const struct fcpy_row *total = total_of(results);
	double least = 1, most = 1, margin = 1 + TOLERANCE / 100.0;

	for (const struct fcpy_row *row = results->rows; row < total; row++) {
		least = min(least, speed_up(row));
		most = max(most, speed_up(row));
	}
	return speed_up(total) >= least / margin && speed_up(total) <= most * margin;
}

const char *fcpy_replay_doubt(const struct fcpy_results *results, struct fcpy_clocks start)
{
	const struct fcpy_row *total = total_of(results);
	struct fcpy_clocks now = fcpy_clocks_read();
	bool busy = now.cpu - start.cpu < QUIET_SHARE * (now.wall - start.wall);

	for (int side = KERNEL; side <= FASTCOPY; side++) {
		const struct fcpy_cell *cell = &total->cells[side];

		if (busy && cell->median * cell->calls >= LONG_SAMPLE_PS)
			return "other programs shared the CPU with the samples";
		if (cell->spread > TOLERANCE)
			return "the samples disagree";
	}
	if (total->cells[FASTCOPY].significant && !is_among_routines(results))
		return "the samples of the total disagree with those of its routines";
	return NULL;
}

static void print_gain(size_t nr_calls, const struct fcpy_row *total)
{
	const struct fcpy_cell *cells = total->cells;
	double before = cells[KERNEL].median * 1e-6 * nr_calls;
	double after = cells[FASTCOPY].median * 1e-6 * nr_calls;

	printf("take %.1f us with the kernel's routines and %.1f us with fastcopy:\n", before, after);
	if (!cells[FASTCOPY].significant) {
		puts("no significant difference.");
		return;
	}
	printf("%.2fx as fast (±%u%%), ", speed_up(total),
	       cells[KERNEL].spread + cells[FASTCOPY].spread);
	if (after < before)
		printf("saving %.1f us.\n", before - after);
	else
		printf("LOSING %.1f us.\n", after - before);
}

void fcpy_replay_print_verdict(const struct fcpy_trace *trace, const struct fcpy_results *results,
			       const char *doubt)
{
	printf("\nThese %zu calls ", trace->nr_calls);
	if (doubt)
		printf("get no verdict: %s.\nReplay them when the machine is idle.\n", doubt);
	else
		print_gain(trace->nr_calls, total_of(results));
	if (trace->lost)
		printf("The kernel dropped %lu more events while recording: %.0f%% of the calls were lost.\n",
		       trace->lost, 100.0 * trace->lost / (trace->lost + trace->nr_calls));
}
