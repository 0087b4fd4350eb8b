// SPDX-License-Identifier: GPL-2.0-only
/*
 * Sets against Hyperscan on whole lists, finding every match and ignoring case. Each
 * list is a group, and each kind of payload a case. A time is that of one payload.
 *
 * Usage: peer-sets [NEEDLES [PAYLOADS...]]. An empty argument stands for the built-in ones.
 */
#include <err.h>

#include "cases/hyperscan.h"
#include "fpu.h"
#include "inputs.h"
#include "schedule.h"

#define LISTS_MAX	3
#define KINDS_MAX	8

struct list {
	struct fcpy_group group;
	struct fcpy_series series[KINDS_MAX];
	struct fastcopy_set *set;
	struct fcpy_hyperscan hs;
};

static struct list lists[LISTS_MAX];
static const struct fcpy_group *groups[LISTS_MAX + 1];
static size_t nr_lists;

static struct {
	const char *name;
	struct strings payloads;
} kinds[KINDS_MAX];
static size_t nr_kinds;

/* Both sides add up the needles and the ends of their matches, so the engine checks those. */
static int add_match(unsigned int needle, unsigned long long start, unsigned long long end,
		     unsigned int flags, void *sum)
{
	*(u64 *)sum += ((u64)needle << 32) + end;
	return 0;
}

static __always_inline u64 by_hyperscan(const struct list *list, const struct strings *payloads)
{
	u64 sum = 0;

	for (size_t i = 0; i < payloads->count; i++)
		hs_scan(list->hs.database, payloads->at[i].bytes, payloads->at[i].len, 0,
			list->hs.scratch, add_match, &sum);
	return sum;
}

static __always_inline u64 by_set(const struct list *list, const struct strings *payloads)
{
	u64 sum = 0;

	for (size_t i = 0; i < payloads->count; i++) {
		const u8 *s = payloads->at[i].bytes;
		size_t n = payloads->at[i].len;
		struct fastcopy_match match = { .end = 0 };
		struct fastcopy_set_stream stream;

		fastcopy_set_stream_init(&stream, list->set);
		while (fastcopy_set_stream_find(&stream, s + match.end, n - match.end, &match))
			add_match(match.needle, match.start, match.end, 0, &sum);
	}
	return sum;
}

FCPY_LOOPS(loops, by_hyperscan(arg.other, arg.src), by_set(arg.other, arg.src));

static int prepare(struct fcpy_work *work)
{
	const struct strings *payloads = &kinds[work->series->param].payloads;

	work->args.src = payloads;
	work->args.other = work->series->data;
	work->calls = payloads->count;
	work->bytes = payloads->bytes;
	work->answer = loops[FCPY_SIDE_KERNEL](work, 1);
	return 0;
}

static void add_kind(const char *name, struct strings payloads)
{
	if (nr_kinds == KINDS_MAX)
		errx(EXIT_FAILURE, "there are over %d kinds of payload", KINDS_MAX);
	kinds[nr_kinds].name = name;
	kinds[nr_kinds++].payloads = payloads;
}

static void add_list(const char *name, const char *what, struct strings needles)
{
	struct list *list = &lists[nr_lists];
	char *title, *case_name;

	drop_duplicates(&needles);
	list->set = fastcopy_set_alloc(needles.at, needles.count, FASTCOPY_IGNORE_CASE);
	if (IS_ERR(list->set))
		errx(EXIT_FAILURE, "no set of %s: %s", what, strerror(-PTR_ERR(list->set)));
	if (fcpy_hyperscan_compile(&list->hs, needles.at, needles.count))
		errx(EXIT_FAILURE, "Hyperscan cannot compile %s", what);

	for (size_t i = 0; i < nr_kinds; i++) {
		if (asprintf(&case_name, "List/%s/%.40s", name, kinds[i].name) < 0)
			err(EXIT_FAILURE, NULL);
		list->series[i] = (struct fcpy_series){ case_name, loops, prepare, .param = i, .data = list };
	}
	if (asprintf(&title, "%s, %zu needles", what, needles.count) < 0)
		err(EXIT_FAILURE, NULL);
	list->group = (struct fcpy_group){ name, title, list->series, nr_kinds, .baseline = "Hyperscan" };
	groups[nr_lists++] = &list->group;
}

static void enter_warm(unsigned int column)
{
	fcpy_set_gate(FCPY_GATE_WARM);
}

static void enter_off(unsigned int column)
{
	fcpy_set_gate(FCPY_GATE_OFF);
}

static const struct fcpy_column columns[] = {
	{ "Hyperscan", FCPY_SIDE_KERNEL, NULL },
	{ "warm", FCPY_SIDE_FASTCOPY, enter_warm },
	{ "off", FCPY_SIDE_FASTCOPY, enter_off },
};

int main(int argc, char **argv)
{
	const struct fcpy_agenda agenda = {
		groups, FCPY_COLUMNS(columns), .about = "Every match of a list, ignoring case.\n",
		.schedule = fcpy_schedule, .patience_ns = FCPY_PATIENCE_NS / 3,
	};
	const struct fcpy_options options = { .count = 20 };
	struct fcpy_results *results;
	struct fcpy_error error;

	for (int i = 2; i < argc && *argv[i]; i++)
		add_kind(basename(argv[i]), read_payloads(argv[i]));
	if (!nr_kinds) {
		add_kind("http", generate_http());
		add_kind("tls", generate_tls());
		add_kind("dns", generate_dns());
	}
	add_kind("random", generate_random());

	if (argc > 1 && *argv[1]) {
		add_list("own", argv[1], read_list(argv[1]));
	} else {
		add_list("sites", "sites and parts of names", generate_sites());
		add_list("trackers", "a blocklist's hosts", generate_trackers());
		add_list("suffixes", "the Public Suffix List", public_suffixes());
	}

	if (fcpy_run(&agenda, &options, &results, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	fcpy_print_table(stdout, results);
	fcpy_host_free(results);
	return EXIT_SUCCESS;
}
