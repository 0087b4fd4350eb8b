// SPDX-License-Identifier: GPL-2.0-only
/* Two saved runs, in the form of one. */
#include "commands.h"
#include "saved.h"

enum { OLD, NEW, NR_FILES };

static const struct fcpy_column columns[NR_FILES] = {
	{ "old", FCPY_SIDE_KERNEL, NULL },
	{ "new", FCPY_SIDE_FASTCOPY, NULL },
};

static const struct fcpy_group other = {
	.name = "other", .title = "cases that are not built in"
};

static struct fcpy_saved files[NR_FILES];

/* The impl of each file that the current report shows */
static const char *impls[NR_FILES];

/* Adds a row if both files have the case, and it has none yet. It borrows their samples. */
static void add_row(struct fcpy_results *results, const char *name, const struct fcpy_group *group)
{
	struct fcpy_row row = { .group = group };

	for (unsigned int r = 0; r < results->nr_rows && results->rows[r].group != &other; r++) {
		if (!strcmp(results->rows[r].name, name))
			return;
	}
	for (int i = 0; i < NR_FILES; i++) {
		struct fcpy_saved_cell *cell = fcpy_saved_find(&files[i], impls[i], name);

		if (!cell)
			return;
		row.cells[i].samples = cell->samples;
		row.cells[i].nr_samples = cell->nr_samples;
		row.millibytes = cell->millibytes;
	}
	snprintf(row.name, sizeof(row.name), "%s", name);
	fcpy_row_summarize(&row);
	results->rows[results->nr_rows++] = row;
}

static unsigned int count_cases(int i)
{
	unsigned int n = 0;

	for (unsigned int k = 0; k < files[i].nr_cells; k++)
		n += !strcmp(files[i].cells[k].impl, impls[i]);
	return n;
}

/* The cases that both files have, if any */
static struct fcpy_results *common_cases(void)
{
	struct fcpy_results *results = fcpy_results_alloc(columns, NR_FILES, count_cases(NEW), 0);
	int len = 0;

	if (!results)
		errx(EXIT_FAILURE, "out of memory");
	results->nr_rows = 0;
	fcpy_for_each_case(c, fcpy_groups)
		add_row(results, c.name, c.group);
	for (unsigned int k = 0; k < files[NEW].nr_cells; k++) {
		if (!strcmp(files[NEW].cells[k].impl, impls[NEW]))
			add_row(results, files[NEW].cells[k].name, &other);
	}
	for (int i = 0; i < NR_FILES; i++) {
		results->emulated |= files[i].emulated;
		len += scnprintf(results->about + len, sizeof(results->about) - len,
				 "%s: %.24s%s%.100s%s%s%s%.12s; %u of its %u cases\n",
				 columns[i].name, impls[i], *impls[i] ? " in " : "",
				 files[i].path, *files[i].cpu ? ", on " : "",
				 files[i].cpu, *files[i].returns ? ", returns " : "",
				 files[i].returns, results->nr_rows, count_cases(i));
	}
	return results;
}

static bool names_impl(const struct fcpy_saved *file)
{
	return file->nr_impls > 1 || *file->impls[0];
}

void fcpy_compare_files(char *const paths[NR_FILES])
{
	const struct fcpy_saved *leader;
	unsigned int reports = 0;
	struct fcpy_error error;

	if (fcpy_saved_read(&files[OLD], paths[OLD], &error) ||
	    fcpy_saved_read(&files[NEW], paths[NEW], &error))
		errx(EXIT_FAILURE, "%s", error.text);
	leader = &files[names_impl(&files[NEW]) ? NEW : OLD];

	for (unsigned int k = 0; k < leader->nr_impls; k++) {
		struct fcpy_results *results;

		for (int i = 0; i < NR_FILES; i++)
			impls[i] = names_impl(&files[i]) ? leader->impls[k] : "";
		results = common_cases();
		if (results->nr_rows) {
			if (reports++)
				putchar('\n');
			fcpy_print_table(stdout, results);
		}
		fcpy_host_free(results);
	}
	if (!reports)
		errx(EXIT_FAILURE, "%.100s and %.100s have no case in common under the same impl",
		     files[OLD].path, files[NEW].path);
}
