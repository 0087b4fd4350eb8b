// SPDX-License-Identifier: GPL-2.0-only
/* A replay makes the calls that were recorded: seeded calls, staged and inspected. */
#include <assert.h>

#include "config.h"
#include "fpu.h"
#include "replay.h"
#include "stage.h"
#include "work.h"

#define CALLS	20000

static struct fc_call calls[CALLS];
static u64 seed;

static size_t below(size_t limit)
{
	return fc_random(&seed) % limit;
}

static bool is_compare(const struct fc_call *call)
{
	return call->routine >= FC_OP_MEMCMP && call->routine <= FC_OP_COMPARE;
}

static struct fc_call random_call(void)
{
	struct fc_call call = { .routine = below(FC_NR_ROUTINES) };
	bool scans = call.routine > FC_OP_MEMSET && call.routine != FC_OP_COUNT_BYTE &&
		     call.routine != FC_OP_COUNT;

	call.gate = below(FC_NR_GATES);
	call.align = below(FC_CALL_ALIGN);
	call.align2 = below(FC_CALL_ALIGN);
	call.len = below(2 << below(15));
	call.reach = call.len;
	if (call.routine >= FC_OP_MEMMEM)
		call.needle = 1 + below(call.routine == FC_OP_MEMRUNE ? 4 : 1 << below(14));
	if (scans && call.len > call.needle && below(4))
		call.reach = below(call.len - call.needle);
	if (fc_call_is_copy(&call))
		call.distance = call.len + below(FC_PAGE);
	if (call.routine == FC_OP_MEMMOVE && call.len && below(2))
		call.distance = below(2 * call.len - 1) - (call.len - 1);
	return call;
}

static size_t reach_of(const struct fc_call *call, const struct fc_step *s)
{
	const u8 *found;
	size_t i = 0;

	if (call->routine >= FC_OP_MEMMEM) {
		found = memmem(s->p, s->n, s->second, s->m);
		return found ? found - s->p : s->n;
	}
	while (i < s->n && s->p[i] == (is_compare(call) ? s->second[i] : 0))
		i++;
	return i;
}

static void check(const struct fc_call *call, const struct fc_step *s)
{
	long distance = s->p - s->second;

	assert(s->n == call->len && s->m == call->needle);
	if (!fc_call_stops_early(call) || call->reach + call->needle <= FC_PAGE)
		assert((uintptr_t)s->p % FC_CALL_ALIGN == call->align);
	if (call->routine > FC_OP_MEMSET)
		assert(reach_of(call, s) == call->reach);
	if (is_compare(call))
		assert((distance - call->align + call->align2) % FC_CALL_ALIGN == 0);
	if (fc_call_is_copy(call) && fc_call_overlaps(call))
		assert(distance == call->distance);
	else if (fc_call_is_copy(call))
		assert(-distance >= s->n && (distance - call->distance) % FC_PAGE == 0);
}

static int last_mode;

/* The linker sends the replay's calls of fc_fpu_set_mode() here. */
typeof(fc_fpu_set_mode) __wrap_fc_fpu_set_mode;

void __wrap_fc_fpu_set_mode(enum fc_fpu_mode mode)
{
	last_mode = mode;
}

/* Stages @trace, inspects each step, and plays both sides. */
static void replay(const struct fc_trace *trace)
{
	const struct fc_family family = {
		"", fc_replay_loops, fc_stage_prepare, .param = FC_NR_ROUTINES, .data = trace
	};
	size_t seen[FC_NR_ROUTINES][FC_NR_GATES] = {};
	const struct fc_stage *stage;
	struct fc_work work;
	u64 theirs, ours;

	assert(!fc_work_prepare(&work, &family, 0) && work.calls == trace->nr_calls);
	stage = work.args.src;
	for (const struct fc_call *c = trace->calls; c < trace->calls + trace->nr_calls; c++)
		check(c, stage->batches[c->routine][c->gate].first + seen[c->routine][c->gate]++);
	assert(fc_work_try(&work, FC_SIDE_KERNEL, &theirs));
	assert(fc_work_try(&work, FC_SIDE_FASTCOPY, &ours) && ours == theirs);
	fc_work_release(&work);
}

static int mode_of(enum fc_gate gate)
{
	struct fc_call call = { .routine = FC_OP_MEMSET, .gate = gate };

	last_mode = -1;
	replay(&(struct fc_trace){ .calls = &call, .nr_calls = 1 });
	return last_mode;
}

int main(void)
{
	for (size_t i = 0; i < CALLS; i++)
		calls[i] = random_call();
	replay(&(struct fc_trace){ .calls = calls, .nr_calls = CALLS });

	assert(mode_of(FC_GATE_WARM) == FC_FPU_WARM);
	assert(mode_of(FC_GATE_COLD) == FC_FPU_COLD);
	assert(mode_of(FC_GATE_OFF) == FC_FPU_OFF);
	return 0;
}
