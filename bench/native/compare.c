// SPDX-License-Identifier: GPL-2.0-only
/* Two saved runs, in the form of one. */
#include "compare.h"
#include "results.h"
#include "saved.h"

enum { OLD, NEW, NR_FILES };

static const struct fcpy_column columns[NR_FILES] = {
	{ "old", FCPY_SIDE_KERNEL, NULL },
	{ "new", FCPY_SIDE_FASTCOPY, NULL },
};

static const struct fcpy_group other = {
	.name = "other", .title = "cases that are not built in"
};

/* One impl of one file */
struct source {
	struct fcpy_saved *file;
	const char *impl;
};

static bool has_row(const struct fcpy_results *results, unsigned int nr_rows, const char *name)
{
	while (nr_rows--) {
		if (!strcmp(results->rows[nr_rows].name, name))
			return true;
	}
	return false;
}

/* Adds a row if both sources have the case. It borrows their samples. */
static void add_row(struct fcpy_results *results, const struct source *sources,
		    const char *name, const struct fcpy_group *group)
{
	struct fcpy_row row = { .group = group };

	for (int i = 0; i < NR_FILES; i++) {
		struct fcpy_saved_cell *cell = fcpy_saved_find(sources[i].file, sources[i].impl, name);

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

static void add_rows(struct fcpy_results *results, const struct source *sources)
{
	const struct fcpy_saved *file = sources[NEW].file;
	unsigned int built_in;

	fcpy_for_each_case(c, fcpy_groups)
		add_row(results, sources, c.name, c.group);
	built_in = results->nr_rows;
	for (unsigned int i = 0; i < file->nr_cells; i++) {
		const struct fcpy_saved_cell *cell = &file->cells[i];

		if (!strcmp(cell->impl, sources[NEW].impl) && !has_row(results, built_in, cell->name))
			add_row(results, sources, cell->name, &other);
	}
}

static unsigned int count_cases(const struct source *source)
{
	unsigned int n = 0;

	for (unsigned int i = 0; i < source->file->nr_cells; i++)
		n += !strcmp(source->file->cells[i].impl, source->impl);
	return n;
}

static void describe(struct fcpy_results *results, const struct source *sources)
{
	int len = 0;

	for (int i = 0; i < NR_FILES; i++) {
		const struct source *s = &sources[i];

		results->emulated |= s->file->emulated;
		len += scnprintf(results->about + len, sizeof(results->about) - len,
				 "%s: %.24s%s%.120s%s%s; %u of its %u cases\n",
				 columns[i].name, s->impl, *s->impl ? " in " : "",
				 s->file->path, *s->file->cpu ? ", on " : "",
				 s->file->cpu, results->nr_rows, count_cases(s));
	}
}

/* Prints the cases that both sources have, if any, and counts that report. */
static int compare(FILE *out, const struct source *sources, unsigned int *reports)
{
	struct fcpy_results *results;

	results = fcpy_results_alloc(columns, NR_FILES, count_cases(&sources[NEW]), 0);
	if (!results)
		return -ENOMEM;
	results->nr_rows = 0;
	add_rows(results, sources);
	if (results->nr_rows) {
		describe(results, sources);
		if ((*reports)++)
			fputc('\n', out);
		fcpy_print_table(out, results);
	}
	fcpy_host_free(results);
	return 0;
}

static bool names_impl(const struct fcpy_saved *file)
{
	return file->nr_impls > 1 || *file->impls[0];
}

static int compare_impls(FILE *out, struct fcpy_saved *files, struct fcpy_error *error)
{
	bool named[NR_FILES] = { names_impl(&files[OLD]), names_impl(&files[NEW]) };
	const struct fcpy_saved *leader = &files[named[NEW] ? NEW : OLD];
	unsigned int reports = 0;

	for (unsigned int i = 0; i < leader->nr_impls; i++) {
		const char *impl = leader->impls[i];
		const struct source sources[NR_FILES] = {
			{ &files[OLD], named[OLD] ? impl : "" },
			{ &files[NEW], named[NEW] ? impl : "" },
		};

		if (compare(out, sources, &reports))
			return fcpy_fail(error, -ENOMEM, "out of memory");
	}
	if (!reports)
		return fcpy_fail(error, -ENOENT,
				 "%.100s and %.100s have no case in common under the same impl",
				 files[OLD].path, files[NEW].path);
	return 0;
}

int fcpy_compare_files(FILE *out, const char *old_path, const char *new_path,
		       struct fcpy_error *error)
{
	struct fcpy_saved files[NR_FILES] = {};
	int err = fcpy_saved_read(&files[OLD], old_path, error) ?:
		  fcpy_saved_read(&files[NEW], new_path, error) ?:
		  compare_impls(out, files, error);

	fcpy_saved_free(&files[OLD]);
	fcpy_saved_free(&files[NEW]);
	return err;
}
