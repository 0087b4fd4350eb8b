// SPDX-License-Identifier: GPL-2.0-only
/* Two saved runs, in the form of one. */
#include "compare.h"
#include "results.h"
#include "saved.h"

enum { OLD, NEW, NR_FILES };

static const struct fc_column columns[NR_FILES] = {
	{ "old", FC_SIDE_KERNEL, NULL },
	{ "new", FC_SIDE_FASTCOPY, NULL },
};

static const struct fc_group other = {
	.name = "other", .title = "cases that are not built in"
};

/* One impl of one file */
struct source {
	struct fc_saved *file;
	const char *impl;
};

static bool is_built_in(const char *name)
{
	fc_for_each_case(c, fc_groups) {
		if (!strcmp(c.name, name))
			return true;
	}
	return false;
}

/* Adds a row if both sources have the case. It borrows their samples. */
static void add_row(struct fc_results *results, const struct source *sources,
		    const char *name, const struct fc_group *group)
{
	struct fc_row row = { .group = group };

	for (int i = 0; i < NR_FILES; i++) {
		struct fc_series *series = fc_saved_find(sources[i].file, sources[i].impl, name);

		if (!series)
			return;
		row.cells[i].samples = series->samples;
		row.cells[i].nr_samples = series->nr_samples;
		row.millibytes = series->millibytes;
	}
	snprintf(row.name, sizeof(row.name), "%s", name);
	fc_row_summarize(&row);
	results->rows[results->nr_rows++] = row;
}

static void add_rows(struct fc_results *results, const struct source *sources)
{
	const struct fc_saved *file = sources[NEW].file;

	fc_for_each_case(c, fc_groups)
		add_row(results, sources, c.name, c.group);
	for (unsigned int i = 0; i < file->nr_series; i++) {
		const struct fc_series *series = &file->series[i];

		if (!strcmp(series->impl, sources[NEW].impl) && !is_built_in(series->name))
			add_row(results, sources, series->name, &other);
	}
}

static unsigned int count_cases(const struct source *source)
{
	unsigned int n = 0;

	for (unsigned int i = 0; i < source->file->nr_series; i++)
		n += !strcmp(source->file->series[i].impl, source->impl);
	return n;
}

static void describe(struct fc_results *results, const struct source *sources)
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
	struct fc_results *results;

	results = fc_results_alloc(columns, NR_FILES, count_cases(&sources[NEW]), 0);
	if (!results)
		return -ENOMEM;
	results->nr_rows = 0;
	add_rows(results, sources);
	if (results->nr_rows) {
		describe(results, sources);
		if ((*reports)++)
			fputc('\n', out);
		fc_print_table(out, results);
	}
	fc_host_free(results);
	return 0;
}

/* The impl of the series at @index, unless an earlier one has it too. */
static const char *new_impl(const struct fc_saved *file, unsigned int index)
{
	const char *impl = file->series[index].impl;

	while (index--) {
		if (!strcmp(file->series[index].impl, impl))
			return NULL;
	}
	return impl;
}

static bool names_impl(const struct fc_saved *file)
{
	for (unsigned int i = 0; i < file->nr_series; i++) {
		if (*file->series[i].impl)
			return true;
	}
	return false;
}

static int compare_impls(FILE *out, struct fc_saved *files, struct fc_error *error)
{
	bool named[NR_FILES] = { names_impl(&files[OLD]), names_impl(&files[NEW]) };
	const struct fc_saved *leader = &files[named[NEW] ? NEW : OLD];
	unsigned int reports = 0;

	for (unsigned int i = 0; i < leader->nr_series; i++) {
		const char *impl = new_impl(leader, i);
		const struct source sources[NR_FILES] = {
			{ &files[OLD], named[OLD] ? impl : "" },
			{ &files[NEW], named[NEW] ? impl : "" },
		};

		if (impl && compare(out, sources, &reports))
			return fc_fail(error, -ENOMEM, "out of memory");
	}
	if (!reports)
		return fc_fail(error, -ENOENT,
			       "%.100s and %.100s have no case in common under the same impl",
			       files[OLD].path, files[NEW].path);
	return 0;
}

int fc_compare_files(FILE *out, const char *old_path, const char *new_path,
		     struct fc_error *error)
{
	struct fc_saved files[NR_FILES] = {};
	int err = fc_saved_read(&files[OLD], old_path, error) ?:
		  fc_saved_read(&files[NEW], new_path, error) ?:
		  compare_impls(out, files, error);

	fc_saved_free(&files[OLD]);
	fc_saved_free(&files[NEW]);
	return err;
}
