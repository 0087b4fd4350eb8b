// SPDX-License-Identifier: GPL-2.0-only
/* A replay makes the calls that were recorded: seeded calls, staged and inspected. */
#include <assert.h>

#include "config.h"
#include "fpu.h"
#include "replay.h"
#include "stage.h"
#include "work.h"

#define CALLS	20000

static struct fcpy_call calls[CALLS];
static u64 seed;

static size_t below(size_t limit)
{
	return fcpy_random(&seed) % limit;
}

static bool is_compare(const struct fcpy_call *call)
{
	return call->routine >= FCPY_OP_memcmp && call->routine <= FCPY_OP_compare;
}

static struct fcpy_call random_call(void)
{
	struct fcpy_call call = { .routine = below(FCPY_NR_ROUTINES) };
	bool scans = call.routine > FCPY_OP_memset && call.routine != FCPY_OP_count_byte &&
		     call.routine != FCPY_OP_count;

	call.gate = below(FCPY_NR_GATES);
	call.align = below(FCPY_CALL_ALIGN);
	call.align2 = below(FCPY_CALL_ALIGN);
	call.len = below(2 << below(15));
	call.reach = call.len;
	if (call.routine >= FCPY_OP_memmem)
		call.needle = 1 + below(call.routine == FCPY_OP_memrune ? 4 : 1 << below(14));
	if (scans && call.len > call.needle && below(4))
		call.reach = below(call.len - call.needle);
	if (fcpy_call_is_copy(&call))
		call.distance = call.len + below(FCPY_PAGE);
	if (call.routine == FCPY_OP_memmove && call.len && below(2))
		call.distance = below(2 * call.len - 1) - (call.len - 1);
	return call;
}

static size_t reach_of(const struct fcpy_call *call, const struct fcpy_step *s)
{
	const u8 *found;
	size_t i = 0;

	if (call->routine >= FCPY_OP_memmem) {
		found = memmem(s->p, s->n, s->second, s->m);
		return found ? found - s->p : s->n;
	}
	while (i < s->n && s->p[i] == (is_compare(call) ? s->second[i] : 0))
		i++;
	return i;
}

static void check(const struct fcpy_call *call, const struct fcpy_step *s)
{
	long distance = s->p - s->second;

	assert(s->routine == call->routine);
	/* A short call is not worth a change of the gate. */
	if (call->len >= FCPY_THRESHOLD_MIN)
		assert(s->gate == call->gate);
	else if (call != calls)
		assert(s->gate == s[-1].gate);
	assert(s->n == call->len && s->m == call->needle);
	if (!fcpy_call_stops_early(call) || call->reach + call->needle <= FCPY_PAGE)
		assert((uintptr_t)s->p % FCPY_CALL_ALIGN == call->align);
	if (call->routine > FCPY_OP_memset)
		assert(reach_of(call, s) == call->reach);
	if (is_compare(call))
		assert((distance - call->align + call->align2) % FCPY_CALL_ALIGN == 0);
	if (fcpy_call_is_copy(call) && fcpy_call_overlaps(call))
		assert(distance == call->distance);
	else if (fcpy_call_is_copy(call))
		assert(-distance >= s->n && (distance - call->distance) % FCPY_PAGE == 0);
}

static int last_mode;

/* The linker sends the replay's calls of fcpy_set_gate() here. */
typeof(fcpy_set_gate) __wrap_fcpy_set_gate;

void __wrap_fcpy_set_gate(enum fcpy_gate mode)
{
	last_mode = mode;
}

/* Stages @trace, inspects each step, and plays every side. */
static void replay(const struct fcpy_trace *trace)
{
	const struct fcpy_series series = {
		"", fcpy_replay_loops, fcpy_stage_prepare, .param = FCPY_NR_ROUTINES, .data = trace
	};
	const struct fcpy_step *steps;
	struct fcpy_work work;
	u64 theirs, ours;

	assert(!fcpy_work_prepare(&work, &series, 0) && work.calls == trace->nr_calls);
	steps = work.args.src;
	for (size_t i = 0; i < trace->nr_calls; i++)
		check(&trace->calls[i], &steps[i]);
	assert(fcpy_work_try(&work, FCPY_SIDE_KERNEL, &theirs));
	assert(fcpy_work_try(&work, FCPY_SIDE_FASTCOPY, &ours) && ours == theirs);
	assert(fcpy_work_try(&work, FCPY_SIDE_EXPORTED, &ours) && ours == theirs);
	fcpy_work_release(&work);
}

static int mode_of(enum fcpy_gate gate)
{
	struct fcpy_call call = { .routine = FCPY_OP_memset, .len = FCPY_THRESHOLD_MIN, .gate = gate };

	last_mode = -1;
	replay(&(struct fcpy_trace){ .calls = &call, .nr_calls = 1 });
	return last_mode;
}

int main(void)
{
	for (size_t i = 0; i < CALLS; i++)
		calls[i] = random_call();
	replay(&(struct fcpy_trace){ .calls = calls, .nr_calls = CALLS });

	assert(mode_of(FCPY_GATE_WARM) == FCPY_GATE_WARM);
	assert(mode_of(FCPY_GATE_COLD) == FCPY_GATE_COLD);
	assert(mode_of(FCPY_GATE_OFF) == FCPY_GATE_OFF);
	return 0;
}
