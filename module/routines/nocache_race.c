// SPDX-License-Identifier: GPL-2.0-only
/* The races of nocache calls against ordinary ones, to a destination that is in no cache. */

#include <linux/kernel.h>

#include "nocache.h"
#include "planner.h"

/*
 * A call must be this long to hide the fence, which waits for memory: on Zen 3 and 4,
 * one of 1 KiB only ties.
 */
#define SHORTEST	4096

#define LIST_ENTRIES	8

static void copy_trial(u8 *dst, u8 *src, size_t n)
{
	FCPY_ENTRY(memcpy_nocache)(dst, src, n);
}

static void fill_trial(u8 *dst, u8 *src, size_t n)
{
	FCPY_ENTRY(memset_nocache)(dst, 0, n);
}

/* No entry starts where the one before it ends. */
static void list_trial(u8 *dst, u8 *src, size_t n)
{
	struct fastcopy_copy list[LIST_ENTRIES];
	size_t each = n / LIST_ENTRIES;

	for (size_t i = 0; i < LIST_ENTRIES; i++)
		list[i] = (struct fastcopy_copy){ dst + i * 3 % LIST_ENTRIES * each, src, each };
	FCPY_ENTRY(copy_list)(list, LIST_ENTRIES, FASTCOPY_NOCACHE);
}

static void pass_from(struct fcpy_plan *plan, size_t n)
{
	plan->copy_nocache = n;
	plan->list_nocache = n;
	plan->fill_nocache = n;
	plan->nocache_needs_section = FCPY_NEVER;
}

static unsigned int speed(struct fcpy_planner *p, fcpy_trial_t *trial, size_t n, bool gate_off)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	p->rival = p->plan;
	pass_from(&p->rival, FCPY_NEVER);
	p->challenger = p->plan;
	pass_from(&p->challenger, n);
	p->work.uncached = true;
	p->work.gate_off = gate_off;
	return fcpy_race(p, n);
}

/* The first length under @limit at which a warm call wins clearly, or else @limit */
static size_t wins_from(struct fcpy_planner *p, fcpy_trial_t *trial, size_t limit)
{
	for (size_t n = SHORTEST; n < limit && n <= FCPY_WORKLOAD_MAX; n *= 4)
		if (speed(p, trial, n, false) >= FCPY_CLEAR_WIN)
			return n;
	return limit;
}

/*
 * General registers are the weaker method, and the string instruction gains on them
 * with length: on Zen 5 they win for entries of 512 bytes, and lose from a page up.
 * Returns the length from which they lose, given that from which a list passes.
 */
static size_t registers_lose_from(struct fcpy_planner *p, size_t list_from)
{
	if (speed(p, copy_trial, SHORTEST, true) >= FCPY_NO_LOSS)
		return FCPY_NEVER;
	if (speed(p, list_trial, list_from, true) >= FCPY_NO_LOSS)
		return SHORTEST / 2;
	return FCPY_THRESHOLD_MIN;
}

static void race_copies(struct fcpy_planner *p)
{
	size_t copy_from = wins_from(p, copy_trial, FCPY_NEVER);
	/* A list has one fence for all its copies, so it wins no later than a lone one. */
	size_t list_from = wins_from(p, list_trial, copy_from);

	if (list_from == FCPY_NEVER)
		return;
	fcpy_race_decide(p, &p->plan.nocache_needs_section, registers_lose_from(p, list_from));
	fcpy_race_decide(p, &p->plan.copy_nocache, copy_from);
	fcpy_race_decide(p, &p->plan.list_nocache, list_from);
}

static void race_fills(struct fcpy_planner *p)
{
	size_t from = wins_from(p, fill_trial, FCPY_NEVER);

	if (from != FCPY_NEVER && speed(p, fill_trial, from, true) >= FCPY_NO_LOSS)
		fcpy_race_decide(p, &p->plan.fill_nocache, from);
}

void fcpy_race_nocache(struct fcpy_planner *p)
{
	race_copies(p);
	race_fills(p);
}
