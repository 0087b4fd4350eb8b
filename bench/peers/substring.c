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
void *crate_find_prepared(const void *s, size_t n, const void *needle, size_t m, u64 times);

FCPY_LOOP(find, FCPY_CALL_MEMMEM(crate_find))
FCPY_LOOP(ours, FCPY_CALL_MEMMEM(fastcopy_memmem))

static u64 finder_loop(const struct fcpy_work *work, u64 left)
{
	const struct fcpy_args *arg = &work->args;

	return (uintptr_t)crate_find_prepared(arg->src, arg->n, arg->other, arg->m, left);
}

static fcpy_loop_t *const loops[FCPY_NR_SIDES] = { find_loop, finder_loop, ours_loop };

static const struct fcpy_column columns[] = {
	{ "find", FCPY_SIDE_KERNEL, NULL },
	{ "Finder", FCPY_SIDE_PEER, NULL },
	{ "warm", FCPY_SIDE_FASTCOPY, NULL },
};

/* Copies the text cases of @least to @most bytes to @group, with our loops. */
static void select_cases(struct fcpy_group *group, struct fcpy_series *series, size_t least,
			 size_t most)
{
	group->series = series;
	fcpy_for_each_case(c, fcpy_groups) {
		if (c.group != &fcpy_group_memmem || c.size < least || c.size > most)
			continue;
		if (group->nr_series == FAMILIES_MAX)
			errx(EXIT_FAILURE, "too many text cases");
		*series = *c.series;
		series->loops = loops;
		while (*series->sizes != c.size)
			series->sizes++;
		series->nr_sizes = 1;
		series++;
		group->nr_series++;
	}
}

int main(int argc, char **argv)
{
	static struct fcpy_series series[2][FAMILIES_MAX];
	struct fcpy_group below = { .name = "short", .title = "text, below 4 KiB" };
	struct fcpy_group from = { .name = "long", .title = "text, from 4 KiB" };
	const struct fcpy_group *const groups[] = { &below, &from, NULL };
	const struct fcpy_agenda agenda = {
		groups, FCPY_COLUMNS(columns), argc > 1 ? argv[1] : "",
		.schedule = fcpy_schedule, .patience_ns = FCPY_PATIENCE_NS,
	};
	const struct fcpy_options options = { .count = 20 };
	struct fcpy_results *results;
	struct fcpy_error error;

	select_cases(&below, series[0], 0, FCPY_KIB(4) - 1);
	select_cases(&from, series[1], FCPY_KIB(4), SIZE_MAX);
	fcpy_set_gate(FCPY_GATE_WARM);
	if (fcpy_run(&agenda, &options, &results, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	fcpy_print_table(stdout, results);
	fcpy_host_free(results);
	return EXIT_SUCCESS;
}
