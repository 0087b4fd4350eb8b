// SPDX-License-Identifier: GPL-2.0-only
/*
 * The timed part of a replay: direct calls, in their recorded order. Choosing
 * the routine takes time too, the same on both sides, so a gain reads a little low.
 */
#include "baseline.h"
#include "fpu.h"
#include "replay.h"
#include "stage.h"

#define EITHER(kernel, fastcopy)	(ours ? (uintptr_t)(fastcopy) : (uintptr_t)(kernel))
#define BOTH(name, ...) \
	EITHER(fcpy_kernel_##name(__VA_ARGS__), (fastcopy_##name)(__VA_ARGS__))

static __always_inline uintptr_t play_step(const struct fcpy_step *s, bool ours)
{
	/* Most calls are these, and a jump table would be harder to predict. */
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
				!(fastcopy_equal)(s->p, s->second, s->n));
	case FCPY_OP_compare:
		return !!EITHER(fcpy_kernel_memcmp(s->p, s->second, s->n),
				(fastcopy_compare)(s->p, s->n, s->second, s->n));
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
				      (fastcopy_memrune)(s->p, s->n, FCPY_MARK));
		return BOTH(memmem, s->p, s->n, s->second, s->m);
	case FCPY_OP_memmem:
		return BOTH(memmem, s->p, s->n, s->second, s->m);
	default:
		return ours || s->m ? BOTH(count, s->p, s->n, s->second, s->m) : s->n + 1;
	}
}

static __always_inline u64 play(const struct fcpy_work *work, bool ours)
{
	const struct fcpy_step *s = work->args.src, *end = s + work->calls;
	enum fcpy_gate gate = FCPY_NR_GATES;
	u64 sum = 0;

	for (; s < end; s++) {
		if (unlikely(s->gate != gate)) {
			gate = s->gate;
			fcpy_set_gate(gate);
		}
		sum += play_step(s, ours);
	}
	return sum;
}

FCPY_LOOP(kernel, ((void)arg, play(work, false)))
FCPY_LOOP(fastcopy, ((void)arg, play(work, true)))

fcpy_loop_t *const fcpy_replay_loops[FCPY_NR_SIDES] = { kernel_loop, NULL, fastcopy_loop };
