// SPDX-License-Identifier: GPL-2.0-only
/*
 * The program that tools/bench-model traces. It runs each side of each case
 * for one iteration and then for two, with a mark before and after each run,
 * and prints "group case side" for each such pair.
 */
#include <err.h>
#include <stdlib.h>

#include "fpu.h"
#include "options.h"
#include "work.h"

/* The model has no caches, so longer cases would take time and add nothing. */
#define BYTES_MAX	FCPY_KIB(8)

/* An instruction that does nothing, and that no other code has */
static __always_inline void mark(void)
{
	asm volatile("hint #127" : : : "memory");
}

static noinline void run_marked(fcpy_loop_t *loop, const struct fcpy_work *work, u64 iterations)
{
	/* With so few iterations, every side must draw the same lists. */
	if (work->cursor)
		*work->cursor = 0;
	mark();
	loop(work, iterations);
	mark();
}

static void run_column(const struct fcpy_case *c, const struct fcpy_work *work,
		       enum fcpy_side side, enum fcpy_gate gate)
{
	fcpy_set_gate(gate);
	run_marked(c->series->loops[side], work, 1);
	run_marked(c->series->loops[side], work, 2);
	printf("%s %s %s\n", c->group->name, c->name,
	       side == FCPY_SIDE_KERNEL ? "kernel" : fcpy_gate_names[gate]);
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
	if (fits)
		run_column(c, &work, FCPY_SIDE_KERNEL, FCPY_GATE_WARM);
	for (enum fcpy_gate gate = 0; fits && gate < FCPY_NR_GATES; gate++)
		run_column(c, &work, FCPY_SIDE_FASTCOPY, gate);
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
