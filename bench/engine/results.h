/* SPDX-License-Identifier: GPL-2.0-only */
/* The samples of a run, and the two forms in which they are shown. */
#ifndef _FCPY_BENCH_RESULTS_H
#define _FCPY_BENCH_RESULTS_H

#include "groups.h"

/* Output goes to the host's kind of stream: a seq_file or a FILE. */
#ifdef __KERNEL__
#include <linux/seq_file.h>
#define fcpy_print	seq_printf
#else
#define fcpy_print	fprintf
#endif

#define FCPY_MAX_COLUMNS	6
#define FCPY_ABOUT_MAX	512

#define FCPY_EMULATED_WARNING "The CPU is emulated: these timings mean nothing."

/* A row whose samples have more spread than this, in percent, is marked as disturbed. */
#define FCPY_SETTLED_SPREAD	4

/* One side in one state. The first column is the baseline of the others. */
struct fcpy_column {
	const char *name;
	enum fcpy_side side;
	void (*enter)(unsigned int column);	/* optional: sets that state up */
};

/* One case in one column. Times are picoseconds a call. */
struct fcpy_cell {
	u64 *samples;
	unsigned int nr_samples;	/* 0 if the case lacks this side */
	u64 calls;			/* in each sample */
	u64 warm_ups;			/* iterations before each */

	/* From fcpy_row_summarize(): */
	u64 median;
	unsigned int spread;
	bool significant;
};

struct fcpy_row {
	char name[FCPY_NAME_MAX];
	const struct fcpy_group *group;	/* the rows of one are adjacent */
	u64 millibytes;			/* a call; 0 if that has no meaning */
	bool disturbed;			/* its samples disagree, as on a busy core */

	/* While the run lasts: */
	const struct fcpy_series *series;
	size_t size;
	unsigned int count;		/* the samples that a cell is to have */
	unsigned int rounds;		/* taken so far, kept or not */

	struct fcpy_cell cells[FCPY_MAX_COLUMNS];	/* all empty: out of memory */
};

struct fcpy_results {
	unsigned int references;	/* for a host that shares them; starts as 1 */
	bool emulated;
	char cpu[FCPY_NAME_MAX];
	const char *returns;		/* "plain", "safe-ret" or "thunk"; NULL if not known */
	char about[FCPY_ABOUT_MAX];	/* whole lines, to head the output */
	const struct fcpy_column *columns;
	unsigned int nr_columns;
	unsigned int nr_rows, nr_disturbed;
	struct fcpy_row rows[];
};

/* With room for @count samples in each cell. Free it with fcpy_host_free(). */
struct fcpy_results *fcpy_results_alloc(const struct fcpy_column *columns,
					unsigned int nr_columns,
					unsigned int nr_rows, unsigned int count);

/* Sorts the samples, and derives the rest of each cell from them. */
void fcpy_row_summarize(struct fcpy_row *row);

const char *fcpy_column_name(const struct fcpy_column *column,
			     const struct fcpy_group *group);

/* Megabytes a second, times 100 */
static inline u64 fcpy_throughput(const struct fcpy_row *row, u64 ps)
{
	return row->millibytes * 100000 / ps;
}

void fcpy_print_table(void *out, const struct fcpy_results *results);

/* In Go's benchmark format */
void fcpy_print_samples(void *out, const struct fcpy_results *results);

#endif /* _FCPY_BENCH_RESULTS_H */
