// SPDX-License-Identifier: GPL-2.0-only
/*
 * A virtual CPU often shares its core with a stranger's thread, for seconds at
 * a time. That halves the speed of some loops and hardly touches others, so it
 * changes ratios, and interleaving cannot cancel it.
 *
 * So the cases are visited over and over, each time that a probe finds the core
 * quiet. Short visits also keep the whims of the branch predictor, which last
 * for milliseconds, from deciding a case.
 */
#include "neighbour.h"
#include "schedule.h"
#include "work.h"

#define ROUNDS_IN_VISIT		2

/* A round this short is cheap enough to take twice as often as it is kept. */
#define SHORT_ROUND_NS		2000000

/* Before a round, the core must be quiet for this share of its length. */
#define SPELL_SHARE		16
#define SPELL_MAX_NS		5000000ULL

/* A run of few cases waits no longer than this for each round. */
#define ROUND_PATIENCE_NS	50000000ULL

/* A pass leaves out the cases that have cost this many times the cheapest. */
#define COST_RANGE		4

/* Rounds for a case that has enough count as this much dearer. */
#define SURPLUS_WEIGHT		16

/* What has been done for one case */
struct tally {
	unsigned int dropped;	/* rounds beyond those that the row keeps */
	unsigned int quiet;	/* rounds during which every probe was quiet */
	u64 yardstick_ns;	/* the best probe when those were judged */
	bool starved;		/* of memory: it keeps the rounds that it has */
};

/* The first outlives a run, as calibration makes many short ones. */
static u64 best_probe_ns = ~0ULL;
static u64 worst_probe_ns;

/* An eighth of slack allows for changes of clock speed. */
static bool is_quiet(u64 probe_ns)
{
	return probe_ns - probe_ns / 9 <= best_probe_ns;
}

static u64 probe(void)
{
	u64 ns = fcpy_yardstick_ns();

	best_probe_ns = min(best_probe_ns, ns);
	return ns;
}

static void probe_in_round(void)
{
	worst_probe_ns = max(worst_probe_ns, probe());
}

/* An eighth of the time may be lost, as to interrupts. */
static bool stays_quiet(u64 spell_ns)
{
	u64 total = 0, lost = 0;

	do {
		u64 ns = probe();

		total += ns;
		lost += is_quiet(ns) ? 0 : ns;
	} while (total < spell_ns && lost <= spell_ns / 8);
	return lost <= total / 8;
}

/* A run that starts beside a neighbour learns only later what quiet is. */
static unsigned int quiet_rounds(const struct tally *tally)
{
	return is_quiet(tally->yardstick_ns) ? tally->quiet : 0;
}

static bool wants_more(const struct fcpy_row *row, const struct tally *tally)
{
	unsigned int wanted = fcpy_round_ns(row) < SHORT_ROUND_NS ? 2 * row->count : row->count;

	return !tally->starved && quiet_rounds(tally) < wanted;
}

static int take_rounds(struct fcpy_timer *timer, struct fcpy_row *row, struct tally *tally)
{
	for (int i = 0; i < ROUNDS_IN_VISIT && wants_more(row, tally); i++) {
		int err;

		tally->dropped += !fcpy_rounds_owed(row);
		worst_probe_ns = probe();
		err = fcpy_take_round(timer, row);
		if (err || !is_quiet(worst_probe_ns))
			return err;
		tally->quiet = quiet_rounds(tally) + 1;
		if (tally->quiet == 1)
			tally->yardstick_ns = best_probe_ns;
	}
	return 0;
}

static int visit(struct fcpy_timer *timer, struct fcpy_row *row, struct tally *tally)
{
	int err = 0;

	tally->starved = fcpy_work_prepare(&timer->work, row->series, row->size);
	if (!tally->starved)
		err = take_rounds(timer, row, tally);
	fcpy_work_release(&timer->work);
	return err;
}

/* Enough to make the median one of them */
static bool mostly_quiet(const struct fcpy_row *row, const struct tally *tally)
{
	return 2 * quiet_rounds(tally) > row->count;
}

/* What the rounds that were not owed will have taken, after one more */
static u64 cost_ns(const struct fcpy_row *row, const struct tally *tally)
{
	u64 ns = (tally->dropped + 1) * fcpy_round_ns(row);

	return mostly_quiet(row, tally) ? ns * SURPLUS_WEIGHT : ns;
}

struct backlog {
	unsigned int cases;
	u64 least_cost_ns;
	u64 owed_ns;		/* what the engine would have to take now */
};

static struct backlog find_backlog(const struct fcpy_results *results, const struct tally *tallies)
{
	struct backlog left = { .least_cost_ns = ~0ULL };

	for (unsigned int r = 0; r < results->nr_rows; r++) {
		const struct fcpy_row *row = &results->rows[r];

		if (!wants_more(row, &tallies[r]))
			continue;
		left.cases++;
		left.least_cost_ns = min(left.least_cost_ns, cost_ns(row, &tallies[r]));
		left.owed_ns += fcpy_rounds_owed(row) * fcpy_round_ns(row);
	}
	return left;
}

static int make_pass(struct fcpy_timer *timer, struct fcpy_results *results, struct tally *tallies,
		     u64 max_cost_ns, u64 end_ns)
{
	int err = 0;

	for (unsigned int r = 0; r < results->nr_rows && !err; r++) {
		struct fcpy_row *row = &results->rows[r];

		if (wants_more(row, &tallies[r]) && cost_ns(row, &tallies[r]) <= max_cost_ns &&
		    fcpy_host_clock_ns() < end_ns &&
		    stays_quiet(min(fcpy_round_ns(row) / SPELL_SHARE, SPELL_MAX_NS)))
			err = visit(timer, row, &tallies[r]);
	}
	return err;
}

static u64 find_deadline(const struct fcpy_timer *timer, const struct fcpy_results *results)
{
	u64 rounds = 0;

	for (unsigned int r = 0; r < results->nr_rows; r++)
		rounds += results->rows[r].count;
	return timer->start_ns + min(timer->agenda->patience_ns, rounds * ROUND_PATIENCE_NS);
}

static int make_passes(struct fcpy_timer *timer, struct fcpy_results *results, struct tally *tallies)
{
	u64 deadline = find_deadline(timer, results);
	unsigned int total = results->nr_rows, shown = 0;
	int err = 0;

	while (!err) {
		struct backlog left = find_backlog(results, tallies);
		/* The owed rounds may turn out slower than the first. */
		u64 end_ns = deadline - min(deadline, left.owed_ns * 3 / 2);

		if (!left.cases || fcpy_host_clock_ns() >= end_ns)
			break;
		if (left.cases != shown)
			fcpy_progress(timer->agenda, total - left.cases, total, "at quiet moments");
		shown = left.cases;
		err = make_pass(timer, results, tallies, left.least_cost_ns * COST_RANGE, end_ns);
	}
	return err;
}

int fcpy_schedule(struct fcpy_timer *timer, struct fcpy_results *results)
{
	size_t size = results->nr_rows * sizeof(struct tally);
	struct tally *tallies = fcpy_host_alloc(size);
	int err;

	if (!tallies)
		return 0;	/* the engine takes every round at once */
	memset(tallies, 0, size);

	timer->after_sample = probe_in_round;
	err = make_passes(timer, results, tallies);
	timer->after_sample = NULL;

	for (unsigned int r = 0; r < results->nr_rows; r++) {
		struct fcpy_row *row = &results->rows[r];

		row->disturbed = row->count && !mostly_quiet(row, &tallies[r]);
	}
	fcpy_host_free(tallies);
	return err;
}
