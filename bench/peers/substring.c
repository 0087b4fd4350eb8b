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

FC_LOOP(find, FC_CALL_MEMMEM(crate_find))
FC_LOOP(ours, FC_CALL_MEMMEM(fastcopy_memmem))

static u64 finder_loop(const struct fc_work *work, u64 left)
{
	const struct fc_args *arg = &work->args;

	return (uintptr_t)crate_find_prepared(arg->src, arg->n, arg->other, arg->m, left);
}

static fc_loop_t *const loops[FC_NR_SIDES] = { find_loop, finder_loop, ours_loop };

static const struct fc_column columns[] = {
	{ "find", FC_SIDE_KERNEL, NULL },
	{ "Finder", FC_SIDE_PEER, NULL },
	{ "warm", FC_SIDE_FASTCOPY, NULL },
};

/* Copies the text cases of @least to @most bytes to @group, with our loops. */
static void select_cases(struct fc_group *group, struct fc_family *families, size_t least,
			 size_t most)
{
	group->families = families;
	fc_for_each_case(c, fc_groups) {
		if (c.group != &fc_group_memmem || c.size < least || c.size > most)
			continue;
		if (group->nr_families == FAMILIES_MAX)
			errx(EXIT_FAILURE, "too many text cases");
		*families = *c.family;
		families->loops = loops;
		while (*families->sizes != c.size)
			families->sizes++;
		families->nr_sizes = 1;
		families++;
		group->nr_families++;
	}
}

int main(int argc, char **argv)
{
	static struct fc_family families[2][FAMILIES_MAX];
	struct fc_group below = { .name = "short", .title = "text, below 4 KiB" };
	struct fc_group from = { .name = "long", .title = "text, from 4 KiB" };
	const struct fc_group *const groups[] = { &below, &from, NULL };
	const struct fc_plan plan = {
		groups, FC_COLUMNS(columns), argc > 1 ? argv[1] : "",
		.schedule = fc_schedule, .patience_ns = FC_PATIENCE_NS,
	};
	const struct fc_options options = { .count = 20 };
	struct fc_results *results;
	struct fc_error error;

	select_cases(&below, families[0], 0, FC_KIB(4) - 1);
	select_cases(&from, families[1], FC_KIB(4), SIZE_MAX);
	fc_fpu_set_mode(FC_FPU_WARM);
	if (fc_run(&plan, &options, &results, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	fc_print_table(stdout, results);
	fc_host_free(results);
	return EXIT_SUCCESS;
}
