// SPDX-License-Identifier: GPL-2.0-only
/*
 * The timed part of a replay: the calls in their recorded order. One loop serves every
 * side. It chooses the routine by conditional branches, and makes no call of its own
 * but to change the gate. That takes time too, so a gain reads a little low.
 */
#include "baseline.h"
#include "fpu.h"
#include "replay.h"
#include "stage.h"

#define OURS(name, ...)							\
	(side == FCPY_SIDE_EXPORTED ? (fastcopy_##name)(__VA_ARGS__) :	\
				      fastcopy_##name(__VA_ARGS__))

/* The result is opaque, so that a direct comparison has to work out its sign too. */
#define EITHER(kernel, ours) \
	fcpy_opaque(side == FCPY_SIDE_KERNEL ? (uintptr_t)(kernel) : (uintptr_t)(ours))
#define BOTH(name, ...)	EITHER(fcpy_kernel_##name(__VA_ARGS__), OURS(name, __VA_ARGS__))

static __always_inline uintptr_t play_step(const struct fcpy_step *s, enum fcpy_side side)
{
	/* Most calls are these. */
	if (s->routine == FCPY_OP_memcpy)
		return BOTH(memcpy, s->p, s->second, s->n);
	if (s->routine == FCPY_OP_memset)
		return BOTH(memset, s->p, 0, s->n);

	switch (s->routine) {
	case FCPY_OP_memmove:
		return BOTH(memmove, s->p, s->second, s->n);
	case FCPY_OP_memcmp:
		return !!BOTH(memcmp, s->p, s->second, s->n);
	case FCPY_OP_equal:
		return !!EITHER(fcpy_kernel_memcmp(s->p, s->second, s->n),
				!OURS(equal, s->p, s->second, s->n));
	case FCPY_OP_compare:
		return !!EITHER(fcpy_kernel_memcmp(s->p, s->second, s->n),
				OURS(compare, s->p, s->n, s->second, s->n));
	case FCPY_OP_memchr:
		return BOTH(memchr, s->p, FCPY_MARK, s->n);
	case FCPY_OP_memchr_inv:
		return BOTH(memchr_inv, s->p, 0, s->n);
	case FCPY_OP_count_byte:
		return BOTH(count_byte, s->p, FCPY_MARK, s->n);
	case FCPY_OP_memrune:
		/* The search for a rune is one for its bytes. */
		if (s->m == 1)
			return EITHER(fcpy_kernel_memchr(s->p, FCPY_MARK, s->n),
				      OURS(memrune, s->p, s->n, FCPY_MARK));
		return BOTH(memmem, s->p, s->n, s->second, s->m);
	case FCPY_OP_memmem:
		return BOTH(memmem, s->p, s->n, s->second, s->m);
	default:
		if (side == FCPY_SIDE_KERNEL && !s->m)
			return s->n + 1;
		return BOTH(count, s->p, s->n, s->second, s->m);
	}
}

static __always_inline u64 play(const struct fcpy_work *work, enum fcpy_side side)
{
	const struct fcpy_step *s = work->args.src, *end = s + work->calls;
	enum fcpy_gate gate = FCPY_NR_GATES;
	u64 sum = 0;

	for (; s < end; s++) {
		if (unlikely(s->gate != gate)) {
			gate = s->gate;
			fcpy_set_gate(gate);
		}
		sum += play_step(s, side);
	}
	return sum;
}

FCPY_LOOP(kernel, ((void)arg, play(work, FCPY_SIDE_KERNEL)))
FCPY_LOOP(direct, ((void)arg, play(work, FCPY_SIDE_FASTCOPY)))
FCPY_LOOP(exported, ((void)arg, play(work, FCPY_SIDE_EXPORTED)))

fcpy_loop_t *const fcpy_replay_loops[FCPY_NR_SIDES] = {
	[FCPY_SIDE_KERNEL] = kernel_loop,
	[FCPY_SIDE_FASTCOPY] = direct_loop,
	[FCPY_SIDE_EXPORTED] = exported_loop,
};
