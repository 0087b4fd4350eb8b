// SPDX-License-Identifier: GPL-2.0-only
/*
 * Timing the real routines under a given plan, so that the time includes all that
 * a call goes through.
 */

#include <linux/kernel.h>
#include <linux/ktime.h>
#include <linux/minmax.h>
#include <linux/mm.h>
#include <linux/slab.h>
#include <asm/barrier.h>

#include "compat.h"
#include "cpu.h"
#include "section.h"
#include "stopwatch.h"
#include "string_op.h"

/*
 * A sample lasts this long, and this many steps of the clock. It is short so that
 * most samples meet no interrupt. A coarser clock would take too long to race by.
 */
#define SAMPLE_NS	2000
#define SAMPLE_STEPS	16
#define STEP_MAX_NS	1500

/* Ends the search for a number of calls on a clock that stands still. */
#define CALLS_MAX	1024

/* Uncached calls take the slots of the buffer in an order that no prefetcher follows. */
#define SLOTS_MAX	64
#define SLOT_STEP	27

/* The source, then the destination at FCPY_APART, each with room to be misaligned */
#define BUFFER_SIZE	(4 * FCPY_WORKLOAD_MAX + 3 * FCPY_PAGE)

static struct {
	u8 *buffer;
	u8 *src;
	u32 sample_ns;
	u32 clock_ns;		/* what reading the clock takes */
	u64 deadline_ns;
	bool ran_out;
} watch;

/* Returns whether it has made the call, as a call site would. */
static __always_inline bool call_in_line(const struct fcpy_workload *work, u8 *dst, u8 *src,
					 size_t n)
{
#if FCPY_ENTRY_RUNS_STRING
	if (work->direct)
		return work->kind == FCPY_CALL_COPY ? __fastcopy_move_string(dst, src, n, false) :
						      __fastcopy_fill_string(dst, 0, n);
#endif
	return false;
}

static __always_inline void call(const struct fcpy_workload *work, u8 *dst, u8 *src, size_t n)
{
	if (call_in_line(work, dst, src, n))
		return;
	if (work->kind == FCPY_CALL_COPY)
		FCPY_ENTRY(memmove)(dst, src, n);
	else if (work->kind == FCPY_CALL_FILL)
		FCPY_ENTRY(memset)(dst, 0, n);
	else
		work->trial(dst, src, n);
}

static u32 picoseconds_a_call(u64 start_ns, unsigned int calls)
{
	u32 ns = min_t(u64, ktime_get_ns() - start_ns, ~0U / 1000);

	return max(ns - min(ns, watch.clock_ns), 1U) * 1000 / calls;
}

static u32 time_calls(const struct fcpy_workload *work, unsigned int calls)
{
	const struct fcpy_workload w = *work;
	u8 *src = watch.src;
	u64 start_ns = ktime_get_ns();

	for (unsigned int i = 0; i < calls; i++)
		call(&w, src + w.distance, src, w.n);
	return picoseconds_a_call(start_ns, calls);
}

/* The first calls train the branch predictor, and tell how many fill a sample. */
static u32 time_cached(const struct fcpy_workload *work)
{
	unsigned int calls = clamp_t(size_t, FCPY_PAGE / work->n, 1, 16);
	u32 ps;

	/* Until they fill an eighth of a sample, as a coarse clock may not have moved. */
	do {
		ps = time_calls(work, calls);
		calls *= 4;
	} while (ps * calls < watch.sample_ns * 500 && calls < CALLS_MAX);
	return time_calls(work, watch.sample_ns * 1000 / max(ps, 2000U) + 1);
}

static u32 time_uncached(const struct fcpy_workload *work)
{
	size_t slot = max_t(size_t, 2 * work->n, 2 * FCPY_WORKLOAD_MAX / SLOTS_MAX);
	unsigned int slots = 2 * FCPY_WORKLOAD_MAX / slot;
	u8 *dst = watch.src + work->distance;
	u64 start_ns;

	for (unsigned int i = 0; i < slots; i++)
		if (!fcpy_cpu_evict(dst + i * slot, work->n))
			return 0;
	/* The lines must be gone before the clock starts. */
	mb();
	start_ns = ktime_get_ns();
	for (unsigned int i = 0; i < slots; i++)
		call(work, dst + i * SLOT_STEP % slots * slot, watch.src, work->n);
	/* And the last stores must be done before it stops. */
	mb();
	return picoseconds_a_call(start_ns, slots);
}

u32 fcpy_stopwatch_time(const struct fcpy_plan *plan, const struct fcpy_workload *work)
{
	cond_resched();
	watch.ran_out = ktime_get_ns() >= watch.deadline_ns;
	if (watch.ran_out)
		return 0;
	fcpy_plan_use(plan);
	fcpy_warm_up();
	return work->uncached ? time_uncached(work) : time_cached(work);
}

/* Returns whether it is fine enough. */
static bool study_clock(void)
{
	u64 last = ktime_get_ns();
	u32 step = ~0U;

	watch.clock_ns = ~0U;
	for (unsigned int i = 0; i < 64; i++) {
		u64 now = ktime_get_ns();

		watch.clock_ns = min_t(u64, watch.clock_ns, now - last);
		if (now != last)
			step = min_t(u64, step, now - last);
		last = now;
	}
	watch.sample_ns = max_t(u32, SAMPLE_NS, step * SAMPLE_STEPS);
	return step <= STEP_MAX_NS;
}

const char *fcpy_stopwatch_start(unsigned int budget_ms)
{
	if (fcpy_cpu_emulated())
		return "no, the CPU is emulated";
	if (!study_clock())
		return "no, the clock is too coarse";
	watch.buffer = kvmalloc(BUFFER_SIZE, GFP_KERNEL | __GFP_NOWARN);
	if (!watch.buffer)
		return "no, out of memory";

	FCPY_ENTRY(memset)(watch.buffer, 0, BUFFER_SIZE);
	/* Some races put the destination up to a line below the source. */
	watch.src = (u8 *)round_up((uintptr_t)watch.buffer + 64, FCPY_PAGE);
	watch.deadline_ns = ktime_get_ns() + budget_ms * 1000000ULL;
	watch.ran_out = false;

	/* To patch code takes the hotplug lock, whose holder may wait for this task to move. */
	fcpy_plan_unsettle();
	fcpy_stay_on_cpu();
	return NULL;
}

bool fcpy_stopwatch_stop(void)
{
	fcpy_leave_cpu();
	kvfree(watch.buffer);
	return !watch.ran_out;
}
