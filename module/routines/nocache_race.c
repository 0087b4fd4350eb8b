// SPDX-License-Identifier: GPL-2.0-only
/*
 * The races of nocache calls against ordinary ones, to a destination that is in no cache.
 *
 * Times out of the cache vary by a fifth from one load to the next. So each kind of
 * call is raced where CPUs differ by far more than that, and then bypasses the cache
 * from SHORTEST or never. A search for the best threshold would end where the two ways
 * tie, and so end differently at every load.
 */

#include <linux/kernel.h>

#include "nocache.h"
#include "planner.h"

/*
 * A call must be this long to hide the fence, which waits for memory: on Zen 3 and 4,
 * one of 1 KiB only ties.
 */
#define SHORTEST	4096

/* Here the fence is a small part of a call. */
#define RACED		16384

/*
 * Where an ordinary store fetches its line, bypassing the cache is about twice as fast,
 * but on a shared host at times only 1.2 to 1.6 times. Where rep movsb avoids the fetch
 * by itself, as for long copies on Zen 5 and on Skylake, it ties at best.
 */
#define WINS		115

/* Of 512 bytes each, which is too short for rep movsb to avoid fetching */
#define LIST_ENTRIES	32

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
	/* Too large for the stack of a 32-bit kernel. Only one task at a time runs races. */
	static struct fastcopy_copy list[LIST_ENTRIES];
	size_t each = n / LIST_ENTRIES;

	for (size_t i = 0; i < LIST_ENTRIES; i++)
		list[i] = (struct fastcopy_copy){ dst + i * 11 % LIST_ENTRIES * each, src, each };
	FCPY_ENTRY(copy_list)(list, LIST_ENTRIES, FASTCOPY_NOCACHE);
}

/* The speed of calls of @n bytes if @field lets them bypass the cache */
static unsigned int speed(struct fcpy_planner *p, size_t *field, fcpy_trial_t *trial, size_t n)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	p->work.uncached = true;
	p->rival = p->plan;
	p->challenger = p->plan;
	*fcpy_same_in(&p->rival, p, field) = FCPY_NEVER;
	*fcpy_same_in(&p->challenger, p, field) = SHORTEST;
	return fcpy_race(p, n);
}

/* A lone call has a fence to itself, so it must also not lose at the shortest length. */
static void race_lone(struct fcpy_planner *p, size_t *field, fcpy_trial_t *trial)
{
	if (speed(p, field, trial, RACED) >= WINS && speed(p, field, trial, SHORTEST) >= FCPY_NO_LOSS)
		fcpy_race_decide(p, field, SHORTEST);
}

void fcpy_race_nocache(struct fcpy_planner *p)
{
	if (speed(p, &p->plan.list_nocache, list_trial, RACED) >= WINS)
		fcpy_race_decide(p, &p->plan.list_nocache, SHORTEST);
	race_lone(p, &p->plan.copy_nocache, copy_trial);
	race_lone(p, &p->plan.fill_nocache, fill_trial);
}
