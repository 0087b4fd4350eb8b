// SPDX-License-Identifier: GPL-2.0-only
/* The engine, on made-up cases that move the clock by known amounts. */
#include "check.h"

#define WARM_UP_MAX	100000

static enum fault { NO_FAULT, WRONG_RESULT, WRONG_BYTE, STRAY_BYTE } fault;
static u64 kernel_ns;
static bool unsteady;

/* That call of a loop is interrupted for a millisecond. */
static unsigned int loop_calls, late_call;

/* The sides in the order in which they ran; a capital for a warm-up */
static char order[32];

static u64 fill(const struct fcpy_work *work, u64 ns, char side)
{
	host.now_ns += ns + (++loop_calls == late_call ? 1000000 : 0);
	memmove(order, order + 1, sizeof(order) - 2);
	order[sizeof(order) - 2] = side;
	memset(work->args.dst, 1, 8);
	return 42;
}

static u64 kernel_loop(const struct fcpy_work *work, u64 left)
{
	u64 ns = kernel_ns * (unsteady ? 1 + loop_calls % 5 : 1);

	return fill(work, ns * left, left > WARM_UP_MAX ? 'k' : 'K');
}

static u64 fastcopy_loop(const struct fcpy_work *work, u64 left)
{
	u64 result = fill(work, 4 * left, left > WARM_UP_MAX ? 'f' : 'F');
	u8 *dst = work->args.dst;

	if (fault == WRONG_BYTE)
		dst[7] = 2;
	if (fault == STRAY_BYTE)
		dst[8] = 0;
	return result + (fault == WRONG_RESULT);
}

static int prepare(struct fcpy_work *work)
{
	work->args.dst = fcpy_work_alloc_output(work, work->size);
	work->answer = 42;
	work->calls = 2;
	return work->args.dst ? 0 : -ENOMEM;
}

static fcpy_loop_t *const loops[FCPY_NR_SIDES] = { kernel_loop, NULL, fastcopy_loop };
static const size_t sizes[] = { FCPY_MIB(2), 16 };
static const struct fcpy_series series[] = { { "Fake", loops, prepare, FCPY_SIZES(sizes) } };
static const struct fcpy_group group = { "fake", "made up", FCPY_SERIES(series) };
static const struct fcpy_group *const groups[] = { &group, NULL };

static const struct fcpy_column columns[] = {
	{ "kernel", FCPY_SIDE_KERNEL, NULL },
	{ "peer", FCPY_SIDE_PEER, NULL },
	{ "ours", FCPY_SIDE_FASTCOPY, NULL },
};

static struct fcpy_results *results;
static struct fcpy_error error;

static int run(const char *text)
{
	const struct fcpy_agenda agenda = { .groups = groups, FCPY_COLUMNS(columns), .about = "" };
	struct fcpy_options options;

	fcpy_host_free(results);
	results = NULL;
	host.yields = 0;
	return fcpy_options_parse(&options, text, strlen(text), &error) ?:
	       fcpy_run(&agenda, &options, &results, &error);
}

/* Each round warms up and times both sides, and neither is always first. */
static void rounds(const char *ran, int count)
{
	int kernel_first = 0, fastcopy_first = 0;

	for (; *ran; ran += 4) {
		kernel_first += !strncmp(ran, "KkFf", 4);
		fastcopy_first += !strncmp(ran, "FfKk", 4);
	}
	CHECK_EQ(kernel_first + fastcopy_first, count);
	CHECK(kernel_first && fastcopy_first);
}

static void timing(void)
{
	const struct fcpy_cell *cells;

	CHECK_EQ(run("filter=Fake/16 count=6 time_ms=3"), 0);
	CHECK_EQ(results->nr_rows, 1);
	cells = results->rows[0].cells;
	CHECK_EQ(cells[0].median, 5000);
	CHECK_EQ(cells[0].calls, 2 * 3000000 / 10);
	CHECK_EQ(cells[1].nr_samples, 0);
	CHECK_EQ(cells[2].nr_samples, 6);
	CHECK_EQ(cells[2].median, 2000);
	CHECK(cells[2].significant);
	CHECK_EQ(results->rows[0].millibytes, 8000);

	rounds(order + strlen(order) - 6 * 4, 6);
}

/* An interrupt must not pass for a slow call, and leave every sample short. */
static void late_calls(void)
{
	for (late_call = 1; late_call < 50; late_call++) {
		loop_calls = 0;
		CHECK_EQ(run("filter=Fake/16 count=1"), 0);
		CHECK_EQ(results->rows[0].cells[0].calls, 2 * 1000000 / 10);
		CHECK_EQ(results->rows[0].cells[2].calls, 2 * 1000000 / 4);
	}
	late_call = 0;
}

static void slow_calls(void)
{
	kernel_ns = 30000000;
	CHECK_EQ(run("filter=Fake/16"), 0);
	CHECK_EQ(results->rows[0].cells[2].nr_samples, 5);
	CHECK_EQ(run("filter=Fake/16 count=12"), 0);
	CHECK_EQ(results->rows[0].cells[0].nr_samples, 12);

	/* A clock that stands still must not hang the run. */
	kernel_ns = 0;
	CHECK_EQ(run("filter=Fake/16"), 0);
	kernel_ns = 10;
}

/* The module runs the engine without a schedule, and must mark such cases too. */
static void unsteady_samples(void)
{
	CHECK_EQ(run("filter=Fake/16"), 0);
	CHECK(!results->rows[0].disturbed && !results->nr_disturbed);
	unsteady = true;
	CHECK_EQ(run("filter=Fake/16"), 0);
	unsteady = false;
	CHECK_EQ(results->nr_disturbed, 1);
	CHECK_HAS(printed(fcpy_print_table, results), "* marks the cases, 1 of 1");
}

static void wrong_answers(void)
{
	for (fault = WRONG_RESULT; fault <= STRAY_BYTE; fault++) {
		CHECK_EQ(run(""), -EIO);
		CHECK_HAS(error.text, "Fake/2M: wrong answer from ours");
		CHECK(!results && !host.live);
	}
	fault = NO_FAULT;
}

static void failed_allocations(void)
{
	host.alloc_limit = FCPY_MIB(1);
	CHECK_EQ(run(""), 0);
	CHECK_EQ(results->rows[1].cells[2].nr_samples, 10);
	CHECK_HAS(printed(fcpy_print_table, results),
		  "Fake/2M  skipped: cannot allocate its buffers\n");

	host.alloc_limit = 1;
	CHECK_EQ(run(""), -ENOMEM);
	host.alloc_limit = 0;
}

/* At whichever yield the signal comes, it is no wrong answer and no leak. */
static void interruptions(void)
{
	unsigned int yields;

	CHECK_EQ(run("count=2"), 0);
	yields = host.yields;
	CHECK(yields > 20);
	for (host.interrupt_at = 1; host.interrupt_at <= yields; host.interrupt_at++) {
		CHECK_EQ(run("count=2"), -EINTR);
		CHECK(!results && !host.live);
	}
	host.interrupt_at = 0;
}

void test_engine(void)
{
	kernel_ns = 10;
	timing();
	host.clock_ns = 1000;
	timing();
	host.clock_ns = 0;
	late_calls();
	slow_calls();
	unsteady_samples();
	wrong_answers();
	failed_allocations();
	interruptions();
	CHECK_EQ(run("filter=Real"), -ENOENT);
}
