// SPDX-License-Identifier: GPL-2.0-only
/*
 * The timed part of a replay. Each routine has a loop of its own, with a direct
 * call: one loop that chose the routine each time would time that choice.
 */
#include "baseline.h"
#include "fpu.h"
#include "replay.h"
#include "stage.h"

typedef u64 batch_t(const struct fc_step *s, const struct fc_step *end);

#define BATCH(name, call)						\
static __fc_timed u64 name##_run(const struct fc_step *s, const struct fc_step *end) \
{									\
	u64 sum = 0;							\
									\
	for (; s < end; s++)						\
		sum += (uintptr_t)(call);				\
	return sum;							\
}

#define SIDES(name, kernel, fastcopy)					\
	BATCH(name##_kernel, kernel)					\
	BATCH(name##_fastcopy, fastcopy)				\
	static batch_t *const name##_sides[] = { name##_kernel_run, name##_fastcopy_run }

#define BOTH(name, ...) \
	SIDES(name, fc_kernel_##name(__VA_ARGS__), (fastcopy_##name)(__VA_ARGS__))

BOTH(memmove, s->p, s->second, s->n);
BOTH(memcpy, s->p, s->second, s->n);
BOTH(memset, s->p, 0, s->n);
SIDES(memcmp, !!fc_kernel_memcmp(s->p, s->second, s->n),
	!!fastcopy_memcmp(s->p, s->second, s->n));
SIDES(equal, !!fc_kernel_memcmp(s->p, s->second, s->n),
	!fastcopy_equal(s->p, s->second, s->n));
SIDES(compare, !!fc_kernel_memcmp(s->p, s->second, s->n),
	!!fastcopy_compare(s->p, s->n, s->second, s->n));
BOTH(memchr, s->p, FC_MARK, s->n);
BOTH(memchr_inv, s->p, 0, s->n);
BOTH(count_byte, s->p, FC_MARK, s->n);
BOTH(memmem, s->p, s->n, s->second, s->m);

/* The search for a rune is one for its bytes; for one byte the kernel has memchr. */
SIDES(memrune, s->m == 1 ? fc_kernel_memchr(s->p, FC_MARK, s->n) :
			   fc_kernel_memmem(s->p, s->n, s->second, s->m),
	s->m == 1 ? fastcopy_memrune(s->p, s->n, FC_MARK) :
		  fastcopy_memmem(s->p, s->n, s->second, s->m));
SIDES(count, s->m ? fc_kernel_count(s->p, s->n, s->second, s->m) : s->n + 1,
	fastcopy_count(s->p, s->n, s->second, s->m));

static batch_t *const *const routines[FC_NR_ROUTINES] = {
	[FC_OP_MEMMOVE] = memmove_sides,
	[FC_OP_MEMCPY] = memcpy_sides,
	[FC_OP_MEMSET] = memset_sides,
	[FC_OP_MEMCMP] = memcmp_sides,
	[FC_OP_EQUAL] = equal_sides,
	[FC_OP_COMPARE] = compare_sides,
	[FC_OP_MEMCHR] = memchr_sides,
	[FC_OP_MEMCHR_INV] = memchr_inv_sides,
	[FC_OP_COUNT_BYTE] = count_byte_sides,
	[FC_OP_MEMMEM] = memmem_sides,
	[FC_OP_MEMRUNE] = memrune_sides,
	[FC_OP_COUNT] = count_sides,
};

static const enum fc_fpu_mode modes[FC_NR_GATES] = {
	[FC_GATE_WARM] = FC_FPU_WARM,
	[FC_GATE_COLD] = FC_FPU_COLD,
	[FC_GATE_OFF] = FC_FPU_OFF,
};

static u64 play_all(const struct fc_work *work, u64 left, bool ours)
{
	const struct fc_stage *stage = work->args.src;
	u64 sum = 0;

	for (; left; left--) {
		sum = 0;
		for (u64 todo = stage->used; todo; todo &= todo - 1) {
			unsigned int i = __builtin_ctzll(todo);
			unsigned int routine = i / FC_NR_GATES, gate = i % FC_NR_GATES;
			const struct fc_batch *batch = &stage->batches[routine][gate];

			fc_fpu_set_mode(modes[gate]);
			sum += routines[routine][ours](batch->first, batch->end);
		}
	}
	return sum;
}

static u64 kernel_loop(const struct fc_work *work, u64 left)
{
	return play_all(work, left, false);
}

static u64 fastcopy_loop(const struct fc_work *work, u64 left)
{
	return play_all(work, left, true);
}

fc_loop_t *const fc_replay_loops[FC_NR_SIDES] = { kernel_loop, NULL, fastcopy_loop };
