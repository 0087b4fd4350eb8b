// SPDX-License-Identifier: GPL-2.0-only
/* The store of a run's samples. */
#include "results.h"
#include "stats.h"

struct fc_results *fc_results_alloc(const struct fc_column *columns,
				    unsigned int nr_columns,
				    unsigned int nr_rows, unsigned int count)
{
	size_t head = sizeof(struct fc_results) + nr_rows * sizeof(struct fc_row);
	size_t pool = sizeof(u64) * nr_rows * nr_columns * count;
	struct fc_results *results = fc_host_alloc(head + pool);
	u64 *samples;

	if (!results)
		return NULL;
	memset(results, 0, head);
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

void fc_row_summarize(struct fc_row *row)
{
	const struct fc_cell *base = &row->cells[0];

	for (int c = 0; c < FC_MAX_COLUMNS; c++) {
		struct fc_cell *cell = &row->cells[c];

		if (!cell->nr_samples)
			continue;
		fc_sort(cell->samples, cell->nr_samples);
		cell->median = fc_median(cell->samples, cell->nr_samples);
		cell->spread = fc_spread(cell->samples, cell->nr_samples);
		cell->significant = fc_differ(base->samples, base->nr_samples,
					      cell->samples, cell->nr_samples);
	}
}

const char *fc_column_name(const struct fc_column *column,
			   const struct fc_group *group)
{
	if (column->side == FC_SIDE_PEER && group->peer)
		return group->peer;
	return column->name;
}
