// SPDX-License-Identifier: GPL-2.0-only
/* The schedule, beside a made-up neighbour that halves the baseline's speed. */
#include "check.h"
#include "schedule.h"

#define US	1000ULL
#define MS	1000000ULL

/* From @start_ns it runs for @busy_ns, pauses for @idle_ns, and so on. */
static struct {
	u64 start_ns, busy_ns, idle_ns;
} neighbour;

static unsigned int visits, starve_at;

static unsigned int slowdown(void)
{
	u64 phase = (host.now_ns - neighbour.start_ns) % (neighbour.busy_ns + neighbour.idle_ns);

	return phase < neighbour.busy_ns ? 2 : 1;
}

/* A call takes as many nanoseconds as the case has bytes. */
static u64 kernel_loop(const struct fcpy_work *work, u64 left)
{
	host.now_ns += work->size * left * slowdown();
	return 0;
}

static u64 fastcopy_loop(const struct fcpy_work *work, u64 left)
{
	host.now_ns += 4 * left;
	return 0;
}

static int prepare(struct fcpy_work *work)
{
	work->batch = work->series->param ?: 1;
	return ++visits >= starve_at && starve_at ? -ENOMEM : 0;
}

static fcpy_loop_t *const loops[FCPY_NR_SIDES] = { kernel_loop, NULL, fastcopy_loop };
static const size_t slow[] = { 30 * MS }, quick[] = { 10, 20 };

static const struct fcpy_series series[] = {
	{ "Slow", loops, prepare, FCPY_SIZES(slow) },
	{ "Quick", loops, prepare, FCPY_SIZES(quick) },
	{ "Batch", loops, prepare, FCPY_SIZES(slow), .param = 3 },
};

static const struct fcpy_group group = { "fake", "made up", FCPY_SERIES(series) };
static const struct fcpy_group *const groups[] = { &group, NULL };

static const struct fcpy_column columns[] = {
	{ "kernel", FCPY_SIDE_KERNEL, NULL },
	{ "ours", FCPY_SIDE_FASTCOPY, NULL },
};

static struct fcpy_results *results;
static struct fcpy_row *rows;

/* Returns how long the run took. */
static u64 run(const char *text, u64 busy_ns, u64 idle_ns)
{
	const struct fcpy_agenda agenda = {
		.groups = groups, FCPY_COLUMNS(columns), .about = "",
		.schedule = fcpy_schedule, .patience_ns = 1000 * MS,
	};
	struct fcpy_options options;
	struct fcpy_error error;

	neighbour = (typeof(neighbour)){ host.now_ns, busy_ns, idle_ns };
	visits = 0;
	fcpy_host_free(results);
	CHECK_EQ(fcpy_options_parse(&options, text, strlen(text), &error) ?:
		 fcpy_run(&agenda, &options, &results, &error), 0);
	rows = results->rows;
	return host.now_ns - neighbour.start_ns;
}

static void check_quiet(const struct fcpy_row *row)
{
	CHECK_EQ(row->cells[0].nr_samples, 10);
	CHECK_EQ(row->cells[0].samples[9], row->size * 1000);
	CHECK_EQ(row->cells[1].median, 4000);
	CHECK(!row->disturbed);
}

static void starts_beside_neighbour(void)
{
	run("filter=Quick/*", 2 * MS, 1000 * MS);
	check_quiet(&rows[0]);
	check_quiet(&rows[1]);
}

/* Three times the rounds that are kept, two in each visit but the first */
static void quiet_core(void)
{
	CHECK(run("filter=Quick/10", 0, 1) < 3 * MS);
	CHECK_EQ(visits, 1 + 15);
	CHECK_EQ(rows[0].cells[0].calls, 25 * US / 10);
	CHECK_HAS(results->about, "count=10, 25 us each\n");
	CHECK(!strchr(printed(fcpy_print_table, results), '*'));
}

/* A case goes on until the pauses have given it enough rounds; a slow one gets no surplus. */
static void short_pauses(void)
{
	run("filter=Quick/10", 700 * US, 200 * US);
	CHECK(rows[0].rounds > 30 && !rows[0].disturbed);
	CHECK_EQ(rows[0].cells[0].median, 10000);

	run("filter=Slow/*", 0, 1);
	CHECK_EQ(rows[0].rounds, 5);
}

/* A mark says that the samples disagree, not that the core is slower than it once was. */
static void disturbance(void)
{
	run("filter=Quick/10", 1, 0);
	CHECK_EQ(rows[0].cells[0].median, 20000);
	CHECK(!rows[0].disturbed);

	run("filter=Slow/*,Quick/10", 300 * MS, 10000 * MS);
	CHECK(rows[0].disturbed && !rows[1].disturbed);
	CHECK_HAS(printed(fcpy_print_table, results), "* marks the cases, 1 of 2,");
	CHECK_HAS(printed(fcpy_print_table, results), " *\nQuick/10 ");
}

static void given_time(void)
{
	CHECK(run("filter=Quick/10 time_ms=1", 1, 0) < 30 * MS);
	CHECK_EQ(visits, 1);
	CHECK_HAS(results->about, "count=10 time_ms=1\n");
}

static void memory_runs_out(void)
{
	starve_at = 3;
	CHECK(run("filter=Quick/10", 0, 1) < MS);
	CHECK_EQ(rows[0].cells[0].nr_samples, 3);
	CHECK_EQ(rows[0].cells[0].median, 10000);
	starve_at = 0;
}

void test_schedule(void)
{
	starts_beside_neighbour();
	quiet_core();
	short_pauses();
	disturbance();
	given_time();
	memory_runs_out();

	run("filter=Batch/*", 0, 1);
	CHECK_EQ(rows[0].cells[0].calls, 3);
	fcpy_host_free(results);
}
