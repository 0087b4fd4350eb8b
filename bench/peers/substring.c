// SPDX-License-Identifier: GPL-2.0-only
/*
 * The benchmark's text cases, with Rust's memchr crate in place of the kernel:
 * the same buffers and the same run for both. The argument is a line of heading.
 */
#include <err.h>
#include <stdlib.h>

#include "cases/shared.h"
#include "fpu.h"
#include "schedule.h"

#define FAMILIES_MAX	64

typeof(fastcopy_memmem) crate_find;
struct finder *crate_prepare(struct finder *old, const void *needle, size_t m);
void *crate_find_prepared(const struct finder *finder, const void *s, size_t n);

/* Those of the case that was prepared last */
static struct finder *finder;
static struct fastcopy_pattern *pattern;

FCPY_LOOP(find, FCPY_CALL_MEMMEM(crate_find))
FCPY_LOOP(finder, crate_find_prepared(finder, arg.src, arg.n))
FCPY_LOOP(memmem, FCPY_CALL_MEMMEM(fastcopy_memmem))
FCPY_LOOP(pattern, fastcopy_find(pattern, arg.src, arg.n))

static fcpy_loop_t *const raw_loops[FCPY_NR_SIDES] = { find_loop, finder_loop, memmem_loop };
static fcpy_loop_t *const pattern_loops[FCPY_NR_SIDES] = { find_loop, finder_loop, pattern_loop };

static int prepare(struct fcpy_work *work)
{
	int err = fcpy_group_memmem.series->prepare(work);

	if (err)
		return err;
	finder = crate_prepare(finder, work->args.other, work->args.m);
	fastcopy_pattern_free(pattern);
	pattern = fastcopy_pattern_alloc(work->args.other, work->args.m, 0, GFP_KERNEL);
	return IS_ERR(pattern) ? PTR_ERR(pattern) : 0;
}

static const struct fcpy_column columns[] = {
	{ "find", FCPY_SIDE_KERNEL, NULL },
	{ "Finder", FCPY_SIDE_PEER, NULL },
	{ "warm", FCPY_SIDE_FASTCOPY, NULL },
};

/* Copies the text cases of @least to @most bytes to @group, with @loops. */
static void select_cases(struct fcpy_group *group, struct fcpy_series *series, size_t least,
			 size_t most, fcpy_loop_t *const *loops)
{
	group->series = series;
	fcpy_for_each_case(c, fcpy_groups) {
		if (c.group != &fcpy_group_memmem || c.size < least || c.size > most)
			continue;
		if (group->nr_series == FAMILIES_MAX)
			errx(EXIT_FAILURE, "too many text cases");
		*series = *c.series;
		series->loops = loops;
		series->prepare = prepare;
		while (*series->sizes != c.size)
			series->sizes++;
		series->nr_sizes = 1;
		series++;
		group->nr_series++;
	}
}

int main(int argc, char **argv)
{
	static struct fcpy_series series[4][FAMILIES_MAX];
	struct fcpy_group below = { .name = "short", .title = "text, below 4 KiB" };
	struct fcpy_group from = { .name = "long", .title = "text, from 4 KiB" };
	struct fcpy_group ready_below = { .name = "find_short", .title = "a pattern, below 4 KiB" };
	struct fcpy_group ready_from = { .name = "find_long", .title = "a pattern, from 4 KiB" };
	const struct fcpy_group *const groups[] = { &below, &from, &ready_below, &ready_from, NULL };
	const struct fcpy_agenda agenda = {
		groups, FCPY_COLUMNS(columns), .about = argc > 1 ? argv[1] : "",
		.schedule = fcpy_schedule, .patience_ns = FCPY_PATIENCE_NS,
	};
	const struct fcpy_options options = { .count = 20 };
	struct fcpy_results *results;
	struct fcpy_error error;

	select_cases(&below, series[0], 0, FCPY_KIB(4) - 1, raw_loops);
	select_cases(&from, series[1], FCPY_KIB(4), SIZE_MAX, raw_loops);
	select_cases(&ready_below, series[2], 0, FCPY_KIB(4) - 1, pattern_loops);
	select_cases(&ready_from, series[3], FCPY_KIB(4), SIZE_MAX, pattern_loops);
	fcpy_set_gate(FCPY_GATE_WARM);
	if (fcpy_run(&agenda, &options, &results, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	fcpy_print_table(stdout, results);
	fcpy_host_free(results);
	return EXIT_SUCCESS;
}
