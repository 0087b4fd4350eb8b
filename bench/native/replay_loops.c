// SPDX-License-Identifier: GPL-2.0-only
/*
 * The timed part of a replay. Each routine has a loop of its own, with a direct
 * call: one loop that chose the routine each time would time that choice.
 */
#include "baseline.h"
#include "fpu.h"
#include "replay.h"
#include "stage.h"

typedef u64 batch_t(const struct fcpy_step *s, const struct fcpy_step *end);

#define BATCH(name, call)						\
static __fcpy_timed u64 name##_run(const struct fcpy_step *s, const struct fcpy_step *end) \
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
	SIDES(name, fcpy_kernel_##name(__VA_ARGS__), (fastcopy_##name)(__VA_ARGS__))

BOTH(memmove, s->p, s->second, s->n);
BOTH(memcpy, s->p, s->second, s->n);
BOTH(memset, s->p, 0, s->n);
SIDES(memcmp, !!fcpy_kernel_memcmp(s->p, s->second, s->n),
	!!fastcopy_memcmp(s->p, s->second, s->n));
SIDES(equal, !!fcpy_kernel_memcmp(s->p, s->second, s->n),
	!fastcopy_equal(s->p, s->second, s->n));
SIDES(compare, !!fcpy_kernel_memcmp(s->p, s->second, s->n),
	!!fastcopy_compare(s->p, s->n, s->second, s->n));
BOTH(memchr, s->p, FCPY_MARK, s->n);
BOTH(memchr_inv, s->p, 0, s->n);
BOTH(count_byte, s->p, FCPY_MARK, s->n);
BOTH(memmem, s->p, s->n, s->second, s->m);

/* The search for a rune is one for its bytes; for one byte the kernel has memchr. */
SIDES(memrune, s->m == 1 ? fcpy_kernel_memchr(s->p, FCPY_MARK, s->n) :
			   fcpy_kernel_memmem(s->p, s->n, s->second, s->m),
	s->m == 1 ? fastcopy_memrune(s->p, s->n, FCPY_MARK) :
		  fastcopy_memmem(s->p, s->n, s->second, s->m));
SIDES(count, s->m ? fcpy_kernel_count(s->p, s->n, s->second, s->m) : s->n + 1,
	fastcopy_count(s->p, s->n, s->second, s->m));

static batch_t *const *const routines[FCPY_NR_ROUTINES] = {
	[FCPY_OP_memmove] = memmove_sides,
	[FCPY_OP_memcpy] = memcpy_sides,
	[FCPY_OP_memset] = memset_sides,
	[FCPY_OP_memcmp] = memcmp_sides,
	[FCPY_OP_equal] = equal_sides,
	[FCPY_OP_compare] = compare_sides,
	[FCPY_OP_memchr] = memchr_sides,
	[FCPY_OP_memchr_inv] = memchr_inv_sides,
	[FCPY_OP_count_byte] = count_byte_sides,
	[FCPY_OP_memmem] = memmem_sides,
	[FCPY_OP_memrune] = memrune_sides,
	[FCPY_OP_count] = count_sides,
};

static u64 play_all(const struct fcpy_work *work, u64 left, bool ours)
{
	const struct fcpy_stage *stage = work->args.src;
	u64 sum = 0;

	for (; left; left--) {
		sum = 0;
		for (u64 todo = stage->used; todo; todo &= todo - 1) {
			unsigned int i = __builtin_ctzll(todo);
			unsigned int routine = i / FCPY_NR_GATES, gate = i % FCPY_NR_GATES;
			const struct fcpy_batch *batch = &stage->batches[routine][gate];

			fcpy_set_gate(gate);
			sum += routines[routine][ours](batch->first, batch->end);
		}
	}
	return sum;
}

static u64 kernel_loop(const struct fcpy_work *work, u64 left)
{
	return play_all(work, left, false);
}

static u64 fastcopy_loop(const struct fcpy_work *work, u64 left)
{
	return play_all(work, left, true);
}

fcpy_loop_t *const fcpy_replay_loops[FCPY_NR_SIDES] = { kernel_loop, NULL, fastcopy_loop };
