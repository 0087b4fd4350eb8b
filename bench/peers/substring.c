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

#define TEXT(m, loops, ...) \
	{ "Text/needle" #m, loops, prepare, FCPY_AT(__VA_ARGS__), .param = m }

#define SHORT(loops)							\
	TEXT(3, loops, 64, 256, 1024), TEXT(6, loops, 64, 256, 1024),	\
	TEXT(22, loops, 64, 256, 1024), TEXT(200, loops, 256, 1024)
#define LONG(loops)								\
	TEXT(3, loops, 4096, 16384, 65536), TEXT(6, loops, 4096, 16384, 65536),	\
	TEXT(22, loops, 4096, 16384, 65536), TEXT(200, loops, 4096, 16384, 65536)

FCPY_GROUP(short, NULL, "text, below 4 KiB", SHORT(raw_loops));
FCPY_GROUP(long, NULL, "text, from 4 KiB", LONG(raw_loops));
FCPY_GROUP(find_short, NULL, "a pattern, below 4 KiB", SHORT(pattern_loops));
FCPY_GROUP(find_long, NULL, "a pattern, from 4 KiB", LONG(pattern_loops));

static const struct fcpy_group *const groups[] = {
	&fcpy_group_short, &fcpy_group_long, &fcpy_group_find_short, &fcpy_group_find_long, NULL
};

int main(int argc, char **argv)
{
	const struct fcpy_agenda agenda = {
		groups, FCPY_COLUMNS(columns), .about = argc > 1 ? argv[1] : "",
		.schedule = fcpy_schedule, .patience_ns = FCPY_PATIENCE_NS,
	};
	const struct fcpy_options options = { .count = 20 };
	struct fcpy_results *results;
	struct fcpy_error error;

	fcpy_set_gate(FCPY_GATE_WARM);
	if (fcpy_run(&agenda, &options, &results, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	fcpy_print_table(stdout, results);
	fcpy_host_free(results);
	return EXIT_SUCCESS;
}
