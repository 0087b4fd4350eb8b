// SPDX-License-Identifier: GPL-2.0-only
/* The table and the samples, from known numbers. */
#include "check.h"

static const struct fcpy_column columns[] = {
	{ "kernel", FCPY_SIDE_KERNEL, NULL },
	{ "glibc", FCPY_SIDE_PEER, NULL },
	{ "warm", FCPY_SIDE_FASTCOPY, NULL },
};

static const struct fcpy_group first = { .name = "first", .title = "three cases" };
static const struct fcpy_group second = { .name = "second", .title = "one", .peer = "own" };

/* Medians in picoseconds; the samples lie 1% apart. */
static const struct {
	const char *name;
	const struct fcpy_group *group;
	u64 ps[3];
} cases[] = {
	{ "Win/8", &first, { 16000, 0, 2000 } },
	{ "Tie/8", &first, { 100000, 0, 101000 } },
	{ "Loss/8", &first, { 1000000, 0, 2000000 } },
	{ "Peer", &second, { 9999, 5000, 2500 } },
};

static struct fcpy_results *make_results(void)
{
	struct fcpy_results *results = fcpy_results_alloc(columns, 3, ARRAY_SIZE(cases), 5);

	for (size_t r = 0; r < ARRAY_SIZE(cases); r++) {
		struct fcpy_row *row = &results->rows[r];

		snprintf(row->name, sizeof(row->name), "%s", cases[r].name);
		row->group = cases[r].group;
		row->millibytes = row->group == &first ? 8000 : 0;
		for (int c = 0; c < 3; c++) {
			struct fcpy_cell *cell = &row->cells[c];

			cell->calls = 1000;
			for (int i = 0; i < 5 && cases[r].ps[c]; i++)
				cell->samples[cell->nr_samples++] = cases[r].ps[c] * (102 - i) / 100;
		}
		fcpy_row_summarize(row);
	}
	snprintf(results->cpu, sizeof(results->cpu), "Some CPU");
	results->returns = "plain";
	snprintf(results->about, sizeof(results->about), "One line\nand another\n");
	return results;
}

static void table(const char *text)
{
	CHECK(!strncmp(text, "cpu: Some CPU\nreturns: plain\nOne line\n", 38));
	CHECK_HAS(text,
		  "first: three cases\n"
		  "case        kernel ns       warm ns   delta     GB/s\n"
		  "Win/8       16.0  ±1%     2.00  ±1%   8.00x     4.00\n"
		  "Tie/8        100  ±1%      101  ±1%       ~     0.08\n"
		  "Loss/8      1000  ±1%     2000  ±1%   0.50x!    0.00\n"
		  "geomean                               1.58x\n"
		  "worst                                 0.50x\n");
	CHECK_HAS(text,
		  "case        kernel ns        own ns   delta        warm ns   delta\n"
		  "Peer        10.0  ±1%     5.00  ±1%   2.00x      2.50  ±1%   4.00x\n");
	CHECK_HAS(text,
		  "group               peer     warm  vs peer    worst\n"
		  "first                  -    1.58x        -    0.50x Loss/8 (warm)\n"
		  "second             2.00x    4.00x    2.00x    4.00x Peer (warm)\n");
}

static void samples(const char *text)
{
	CHECK_HAS(text,
		  "cpu: Some CPU\nreturns: plain\n# One line\n# and another\n\nimpl: kernel\n"
		  "BenchmarkWin/8\t1000\t15.680 ns/op\t510.20 MB/s\n");
	CHECK_HAS(text, "\nimpl: own\nBenchmarkPeer\t1000\t4.900 ns/op\n");
	CHECK_HAS(text, "\t5.050 ns/op\n");
	CHECK_HAS(text, "\nimpl: warm\nBenchmarkWin/8\t1000\t1.960 ns/op");
	CHECK(!strstr(text, "glibc") && !strstr(text, "emulated"));
}

static bool warns_at_once(const char *text)
{
	const char *warning = strstr(text, "timings mean nothing");

	return warning && warning < strchr(text, '\n');
}

static void warnings_and_names(void)
{
	static const struct fcpy_group stores = { .name = "puts", .title = "", .baseline = "bytes" };
	struct fcpy_results *results = make_results();
	const char *text;

	CHECK(!strstr(printed(fcpy_print_table, results), "Warning"));
	results->rows[0].group = &fcpy_group_noise;
	results->rows[3].group = &stores;
	text = printed(fcpy_print_table, results);
	CHECK_HAS(text, "run the same code, but differ by 700%");
	CHECK_HAS(text, " bytes ns ");
	fcpy_host_free(results);
}

void test_report(void)
{
	struct fcpy_results *results = make_results();

	table(printed(fcpy_print_table, results));
	samples(printed(fcpy_print_samples, results));
	results->emulated = true;
	CHECK(warns_at_once(printed(fcpy_print_table, results)));
	CHECK(warns_at_once(printed(fcpy_print_samples, results)));
	fcpy_host_free(results);
	warnings_and_names();
}
