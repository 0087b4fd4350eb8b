// SPDX-License-Identifier: GPL-2.0-only
/*
 * Raw samples in Go's benchmark format. The column is the configuration key
 * "impl", which leaves each case the very name that Go gives it.
 */
#include "results.h"

static void print_cell(void *out, const struct fcpy_row *row,
		       const struct fcpy_cell *cell)
{
	for (unsigned int i = 0; i < cell->nr_samples; i++) {
		u64 ps = cell->samples[i], speed = fcpy_throughput(row, ps);

		fcpy_print(out, "Benchmark%s\t%llu\t%llu.%03llu ns/op", row->name,
			   cell->calls, ps / 1000, ps % 1000);
		if (speed)
			fcpy_print(out, "\t%llu.%02llu MB/s", speed / 100, speed % 100);
		fcpy_print(out, "\n");
	}
}

static void print_column(void *out, const struct fcpy_results *results,
			 unsigned int c)
{
	const char *heading = "";

	for (unsigned int r = 0; r < results->nr_rows; r++) {
		const struct fcpy_row *row = &results->rows[r];
		const char *name = fcpy_column_name(&results->columns[c], row->group);

		if (row->cells[c].nr_samples && strcmp(name, heading)) {
			fcpy_print(out, "\nimpl: %s\n", name);
			heading = name;
		}
		print_cell(out, row, &row->cells[c]);
		fcpy_host_yield();
	}
}

void fcpy_print_samples(void *out, const struct fcpy_results *results)
{
	const char *line = results->about, *end;

	if (results->emulated)
		fcpy_print(out, "emulated: %s\n", FCPY_EMULATED_WARNING);
	fcpy_print(out, "cpu: %s\n", results->cpu);
	fcpy_print(out, "returns: %s\n", results->returns);
	for (; (end = strchr(line, '\n')); line = end + 1)
		fcpy_print(out, "# %.*s\n", (int)(end - line), line);
	for (unsigned int c = 0; c < results->nr_columns; c++)
		print_column(out, results, c);
}
