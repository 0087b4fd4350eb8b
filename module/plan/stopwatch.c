// SPDX-License-Identifier: GPL-2.0-only
/*
 * Timing a way: the real routine, under a plan that forces it, so that the time
 * includes all that a call goes through.
 */

#include <linux/kernel.h>
#include <linux/ktime.h>
#include <linux/minmax.h>
#include <linux/mm.h>
#include <linux/slab.h>
#include <asm/barrier.h>

#include "gate.h"
#include "race.h"
#include "string_op.h"

/* With room for setting up, and for the sample that is under way */
#define BUDGET_NS	27000000

/* A sample lasts this long, and this many steps of the clock. */
#define SAMPLE_NS	2000
#define SAMPLE_STEPS	16
#define STEP_MAX_NS	1500

#define FIRST_CALLS	16
#define RANDOM_CALLS	1024

/* Uncached calls go round the buffer at a stride that no prefetcher follows. */
#define SLOTS		64
#define SLOT		(FCPY_HEAT_MAX / SLOTS - 64)
#define SLOT_STRIDE	27

#define BUFFER_SIZE	(2 * FCPY_HEAT_MAX + 3 * FCPY_PAGE + RANDOM_CALLS)

/* The tests' copies of the core must take the same paths in every run. */
#ifndef FCPY_TEST_HOOKS
bool fcpy_measuring = true;
#else
bool fcpy_measuring;
#endif

const char *fcpy_measured = "no";

static struct {
	const struct fcpy_family *const *families;
	u8 *first;
	u8 *lengths;
	u32 seed;
	u32 sample_ns;
	u32 clock_ns;		/* what reading the clock takes */
	u64 deadline_ns;
} track;

static void force(const struct fcpy_heat *heat, enum fcpy_way way)
{
	size_t string_from = way == FCPY_WAY_STRING ? 1 : heat->string_from;
	unsigned int family = heat->family;
	struct fcpy_plan plan = {};

	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++)
		plan.thresholds[which] = FCPY_NEVER;
	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++)
		plan.ways.cliff_from[kind] = FCPY_NEVER;
	if (way == FCPY_WAY_VECTORS || way == FCPY_WAY_REFUSED)
		plan.thresholds[FCPY_WARM(family)] = fcpy_threshold_under(heat->n);

	if (family < FCPY_NR_WRITERS) {
		plan.thresholds[FCPY_STRING(family)] = max_t(size_t, string_from, FCPY_THRESHOLD_MIN);
		plan.thresholds[FCPY_OVER_STRING(family)] = plan.thresholds[FCPY_WARM(family)];
		plan.ways.early_string[family] = string_from;
		if (way != FCPY_WAY_REGISTERS)
			plan.ways.short_way[family] = FCPY_SHORT_FLAT;
	}
	fcpy_plan_use(&plan);
}

/* Half of them up to 8 bytes and a sixteenth over 64, much as real programs have them */
static void draw_lengths(void)
{
	static const u8 most[16] = { 8, 8, 8, 8, 8, 8, 8, 8, 16, 16, 16, 32, 32, 64, 64, 128 };

	for (unsigned int i = 0; i < RANDOM_CALLS; i++) {
		unsigned int limit;

		track.seed = track.seed * 1664525 + 1013904223;
		limit = most[track.seed >> 28];
		track.lengths[i] = limit - (track.seed >> 20 & (max(limit / 2, 8U) - 1));
	}
}

static u8 *slot(unsigned int i)
{
	return track.first + i * SLOT_STRIDE % SLOTS * SLOT;
}

/* Copies and fills are called directly: a retpoline would drown their differences. */
static __always_inline void call(unsigned int family, u8 *first, long distance, size_t n)
{
	if (family == FCPY_COPY)
		FCPY_ENTRY(memmove)(first + distance, first, n);
	else if (family == FCPY_FILL)
		FCPY_ENTRY(memset)(first + distance, 0, n);
	else
		track.families[family]->trial(first, first + distance, n);
}

static u32 time_calls(const struct fcpy_heat *heat, unsigned int calls)
{
	const struct fcpy_heat h = *heat;
	u8 *first = track.first;
	u64 start = ktime_get_ns();
	u32 ns;

	if (h.n && !h.uncached) {
		for (unsigned int i = 0; i < calls; i++)
			call(h.family, first, h.distance, h.n);
	} else {
		for (unsigned int i = 0; i < calls; i++)
			call(h.family, h.n ? slot(i) : first, h.distance, h.n ?: track.lengths[i]);
		/* Or the last stores would miss in no one's time. */
		mb();
	}
	ns = min_t(u64, ktime_get_ns() - start, ~0U / 1000);
	return max(ns - min(ns, track.clock_ns), 1U) * 1000 / calls;
}

static u32 time_uncached(const struct fcpy_heat *heat)
{
	for (unsigned int i = 0; i < SLOTS; i++)
		if (!fcpy_cpu_evict(slot(i), heat->n) ||
		    !fcpy_cpu_evict(slot(i) + heat->distance, heat->n))
			return 0;
	/* The lines must be gone before the clock starts. */
	mb();
	return time_calls(heat, SLOTS);
}

/* The first calls train the branch predictor, and tell how many fill a sample. */
static u32 time_cached(const struct fcpy_heat *heat)
{
	unsigned int calls = clamp_t(size_t, FCPY_PAGE / heat->n, 1, FIRST_CALLS);
	u32 ps;

	/* Until they fill an eighth of one, as a coarse clock may not have moved. */
	do {
		ps = time_calls(heat, calls);
		calls *= 4;
	} while (ps * calls < track.sample_ns * 500 && calls < RANDOM_CALLS);
	return time_calls(heat, track.sample_ns * 1000 / max(ps, 2000U) + 1);
}

static u32 time_way(const struct fcpy_heat *heat, enum fcpy_way way)
{
	unsigned long flags;
	u32 ps;

	cond_resched();
	if (ktime_get_ns() >= track.deadline_ns) {
		fcpy_measured = "in part";
		return 0;
	}
	force(heat, way);
	fcpy_warm_up();
	if (!heat->n) {
		draw_lengths();
		return time_calls(heat, RANDOM_CALLS);
	}
	if (heat->uncached)
		return time_uncached(heat);
	if (way != FCPY_WAY_REFUSED)
		return time_cached(heat);

	/* The dearest way for the gate to say off; for some microseconds */
	local_irq_save(flags);
	ps = time_cached(heat);
	local_irq_restore(flags);
	return ps;
}

/* Returns whether it is fine enough. */
static bool study_clock(void)
{
	u64 last = ktime_get_ns();
	u32 step = ~0U;

	track.clock_ns = ~0U;
	for (unsigned int i = 0; i < 64; i++) {
		u64 now = ktime_get_ns();

		track.clock_ns = min_t(u64, track.clock_ns, now - last);
		if (now != last)
			step = min_t(u64, step, now - last);
		last = now;
	}
	track.sample_ns = max_t(u32, SAMPLE_NS, step * SAMPLE_STEPS);
	return step <= STEP_MAX_NS;
}

void fcpy_race(const struct fcpy_family *const *families, unsigned int effort)
{
	struct fcpy_stopwatch watch = {
		.time = time_way,
		.tries = FCPY_TRIES * effort,
		.string = { fcpy_cpu_string(FCPY_COPY), fcpy_cpu_string(FCPY_FILL) },
		.vectors = fcpy_tier != FCPY_TIER_GPR,
	};
	struct fcpy_plan plan;
	u8 *buffer;

	track.deadline_ns = ktime_get_ns() + (u64)BUDGET_NS * effort;
	fcpy_measured = "no, there is no choice";
	if (!watch.vectors && watch.string[FCPY_COPY] == FCPY_STRING_NONE)
		return;
	fcpy_measured = "no, the CPU is emulated";
	if (fcpy_cpu_emulated())
		return;
	fcpy_measured = "no, the clock is too coarse";
	if (!study_clock())
		return;
	fcpy_measured = "no, out of memory";
	buffer = kvmalloc(BUFFER_SIZE, GFP_KERNEL | __GFP_NOWARN);
	if (!buffer)
		return;

	fcpy_measured = "yes";
	track.families = families;
	track.lengths = buffer;
	track.first = (u8 *)round_up((uintptr_t)buffer + RANDOM_CALLS + 64, FCPY_PAGE);
	FCPY_ENTRY(memset)(buffer, 0, BUFFER_SIZE);
	for (unsigned int family = 0; family < FCPY_NR_FAMILIES; family++)
		watch.families |= !!families[family] << family;

	fcpy_plan_get(&plan);
	fcpy_plan_improve(&plan, &watch);
	fcpy_plan_use(&plan);
	kvfree(buffer);
}
