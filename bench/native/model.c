// SPDX-License-Identifier: GPL-2.0-only
/*
 * The program that tools/bench-model traces. It runs each side of each case
 * for one iteration and then for two, with a mark before and after each run,
 * and prints "group case side" for each such pair.
 */
#include <err.h>
#include <stdlib.h>

#include "filter.h"
#include "fpu.h"
#include "work.h"

/* The model has no caches, so longer cases would take time and add nothing. */
#define BYTES_MAX	FCPY_KIB(8)

static const struct column {
	const char *name;
	enum fcpy_side side;
	enum fcpy_gate mode;
} columns[] = {
	{ "kernel", FCPY_SIDE_KERNEL, FCPY_GATE_WARM },
	{ "warm", FCPY_SIDE_FASTCOPY, FCPY_GATE_WARM },
	{ "cold", FCPY_SIDE_FASTCOPY, FCPY_GATE_COLD },
	{ "off", FCPY_SIDE_FASTCOPY, FCPY_GATE_OFF },
};

/* An instruction that does nothing, and that no other code has */
static __always_inline void mark(void)
{
	asm volatile("hint #127" : : : "memory");
}

static noinline void run_marked(fcpy_loop_t *loop, const struct fcpy_work *work, u64 iterations)
{
	mark();
	loop(work, iterations);
	mark();
}

static void run_column(const struct fcpy_case *c, const struct fcpy_work *work,
		       const struct column *column)
{
	fcpy_loop_t *loop = c->series->loops[column->side];

	fcpy_set_gate(column->mode);
	run_marked(loop, work, 1);
	run_marked(loop, work, 2);
	printf("%s %s %s\n", c->group->name, c->name, column->name);
}

/* Returns whether the case was short enough to run. */
static bool run_case(const struct fcpy_case *c)
{
	struct fcpy_work work;
	bool fits;

	if (c->size > BYTES_MAX)
		return false;
	if (fcpy_work_prepare(&work, c->series, c->size))
		errx(EXIT_FAILURE, "%s: cannot allocate its buffers", c->name);
	fits = work.bytes <= BYTES_MAX;
	for (size_t i = 0; fits && i < ARRAY_SIZE(columns); i++)
		run_column(c, &work, &columns[i]);
	fcpy_work_release(&work);
	return fits;
}

int main(int argc, char **argv)
{
	struct fcpy_filter filter;
	struct fcpy_error error;
	bool any = false;

	if (argc != 2)
		errx(EXIT_FAILURE, "this is a part of tools/bench-model; run that");
	if (fcpy_filter_init(&filter, argv[1], fcpy_groups, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	fcpy_for_each_case(c, fcpy_groups)
		if (fcpy_filter_selects(&filter, &c))
			any |= run_case(&c);
	if (!any)
		errx(EXIT_FAILURE, "every case selected is over the limit of %zu bytes", BYTES_MAX);
	return EXIT_SUCCESS;
}
