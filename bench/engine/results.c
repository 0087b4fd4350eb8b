// SPDX-License-Identifier: GPL-2.0-only
/* The store of a run's samples. */
#include "results.h"
#include "stats.h"

struct fcpy_results *fcpy_results_alloc(const struct fcpy_column *columns,
					unsigned int nr_columns,
					unsigned int nr_rows, unsigned int count)
{
	size_t head = sizeof(struct fcpy_results) + nr_rows * sizeof(struct fcpy_row);
	size_t pool = sizeof(u64) * nr_rows * nr_columns * count;
	struct fcpy_results *results = fcpy_host_alloc(head + pool);
	u64 *samples;

	if (!results)
		return NULL;
	memset(results, 0, head);
	results->references = 1;
	results->columns = columns;
	results->nr_columns = nr_columns;
	results->nr_rows = nr_rows;

	samples = (void *)results + head;
	for (unsigned int r = 0; r < nr_rows; r++) {
		for (unsigned int c = 0; c < nr_columns; c++, samples += count)
			results->rows[r].cells[c].samples = samples;
	}
	return results;
}

void fcpy_row_summarize(struct fcpy_row *row)
{
	const struct fcpy_cell *base = &row->cells[0];

	for (int c = 0; c < FCPY_MAX_COLUMNS; c++) {
		struct fcpy_cell *cell = &row->cells[c];

		if (!cell->nr_samples)
			continue;
		fcpy_sort(cell->samples, cell->nr_samples);
		cell->median = fcpy_median(cell->samples, cell->nr_samples);
		cell->spread = fcpy_spread(cell->samples, cell->nr_samples);
		cell->significant = fcpy_differ(base->samples, base->nr_samples,
						cell->samples, cell->nr_samples);
	}
}

const char *fcpy_column_name(const struct fcpy_column *column,
			     const struct fcpy_group *group)
{
	if (column->side == FCPY_SIDE_PEER && group->peer)
		return group->peer;
	return column->name;
}
