/* SPDX-License-Identifier: GPL-2.0-only */
/* The samples of a run, and the two forms in which they are shown. */
#ifndef _FC_BENCH_RESULTS_H
#define _FC_BENCH_RESULTS_H

#include "groups.h"

#define FC_MAX_COLUMNS	6
#define FC_ABOUT_MAX	512

#define FC_EMULATED_WARNING "The CPU is emulated: these timings mean nothing."

/* One side in one state. The first column is the baseline of the others. */
struct fc_column {
	const char *name;
	enum fc_side side;
	void (*enter)(void);	/* optional: sets that state up */
};

/* One case in one column. Times are picoseconds a call. */
struct fc_cell {
	u64 *samples;
	unsigned int nr_samples;	/* 0 if the case lacks this side */
	u64 calls;			/* in each sample */
	u64 warm_ups;			/* iterations before each */

	/* From fc_row_summarize(): */
	u64 median;
	unsigned int spread;
	bool significant;
};

struct fc_row {
	char name[FC_NAME_MAX];
	const struct fc_group *group;	/* the rows of one are adjacent */
	u64 millibytes;			/* a call; 0 if that has no meaning */
	bool disturbed;			/* the core was quiet for few of its rounds */

	/* While the run lasts: */
	const struct fc_family *family;
	size_t size;
	unsigned int count;		/* the samples that a cell is to have */

	struct fc_cell cells[FC_MAX_COLUMNS];	/* all empty: out of memory */
};

struct fc_results {
	bool emulated;
	char cpu[FC_NAME_MAX];
	char about[FC_ABOUT_MAX];	/* whole lines, to head the output */
	const struct fc_column *columns;
	unsigned int nr_columns;
	unsigned int nr_rows;
	struct fc_row rows[];
};

/* With room for @count samples in each cell. Free it with fc_host_free(). */
struct fc_results *fc_results_alloc(const struct fc_column *columns,
				    unsigned int nr_columns,
				    unsigned int nr_rows, unsigned int count);

/* Sorts the samples, and derives the rest of each cell from them. */
void fc_row_summarize(struct fc_row *row);

const char *fc_column_name(const struct fc_column *column,
			   const struct fc_group *group);

/* Megabytes a second, times 100 */
static inline u64 fc_throughput(const struct fc_row *row, u64 ps)
{
	return row->millibytes * 100000 / ps;
}

void fc_print_table(void *out, const struct fc_results *results);

/* In Go's benchmark format */
void fc_print_samples(void *out, const struct fc_results *results);

#endif /* _FC_BENCH_RESULTS_H */
