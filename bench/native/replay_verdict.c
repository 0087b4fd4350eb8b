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

static double speed_up(const struct fcpy_row *row, enum fcpy_replay_column column)
{
	return (double)row->cells[FCPY_REPLAY_KERNEL].median / row->cells[column].median;
}

/* Mixing the routines adds time to both sides, which only moves the ratio towards 1. */
static bool is_among_routines(const struct fcpy_results *results, enum fcpy_replay_column column)
{
	const struct fcpy_row *total = total_of(results);
	double least = 1, most = 1, margin = 1 + TOLERANCE / 100.0;

	for (const struct fcpy_row *row = results->rows; row < total; row++) {
		least = min(least, speed_up(row, column));
		most = max(most, speed_up(row, column));
	}
	return speed_up(total, column) >= least / margin && speed_up(total, column) <= most * margin;
}

const char *fcpy_replay_doubt(const struct fcpy_results *results, struct fcpy_clocks start)
{
	const struct fcpy_row *total = total_of(results);
	struct fcpy_clocks now = fcpy_clocks_read();
	bool busy = now.cpu - start.cpu < QUIET_SHARE * (now.wall - start.wall);

	for (unsigned int column = 0; column < results->nr_columns; column++) {
		const struct fcpy_cell *cell = &total->cells[column];

		if (busy && cell->median * cell->calls >= LONG_SAMPLE_PS)
			return "other programs shared the CPU with the samples";
		if (cell->spread > TOLERANCE)
			return "the samples disagree";
		if (cell->significant && !is_among_routines(results, column))
			return "the samples of the total disagree with those of its routines";
	}
	return NULL;
}

static double microseconds(const struct fcpy_cell *cell, size_t nr_calls)
{
	return cell->median * 1e-6 * nr_calls;
}

static void print_gain(const struct fcpy_row *total, enum fcpy_replay_column column, size_t nr_calls)
{
	const struct fcpy_cell *kernel = &total->cells[FCPY_REPLAY_KERNEL], *ours = &total->cells[column];
	double saved = microseconds(kernel, nr_calls) - microseconds(ours, nr_calls);

	if (!ours->significant) {
		puts("no significant difference.");
		return;
	}
	printf("%.2fx as fast (±%u%%), ", speed_up(total, column), kernel->spread + ours->spread);
	if (saved > 0)
		printf("saving %.1f us.\n", saved);
	else
		printf("LOSING %.1f us.\n", -saved);
}

static void print_gains(size_t nr_calls, const struct fcpy_results *results)
{
	const struct fcpy_row *total = total_of(results);

	printf("take %.1f us with the kernel's routines and %.1f us as a drop-in (returns: %s):\n",
	       microseconds(&total->cells[FCPY_REPLAY_KERNEL], nr_calls),
	       microseconds(&total->cells[FCPY_REPLAY_EXPORTED], nr_calls), results->returns);
	print_gain(total, FCPY_REPLAY_EXPORTED, nr_calls);
	printf("Rewritten as direct calls: ");
	print_gain(total, FCPY_REPLAY_DIRECT, nr_calls);
}

void fcpy_replay_print_verdict(const struct fcpy_trace *trace, const struct fcpy_results *results,
			       const char *doubt)
{
	printf("\nThese %zu calls ", trace->nr_calls);
	if (doubt)
		printf("get no verdict: %s.\nReplay them when the machine is idle.\n", doubt);
	else
		print_gains(trace->nr_calls, results);
	if (trace->lost)
		printf("The kernel dropped %lu more events while recording: %.0f%% of the calls were lost.\n",
		       trace->lost, 100.0 * trace->lost / (trace->lost + trace->nr_calls));
}
