/* SPDX-License-Identifier: GPL-2.0-only */
/* The arm64 half of the gate: SIMD sections and calls of vector bodies. */
#ifndef _FCPY_SIMD_H
#define _FCPY_SIMD_H

#include <linux/irqflags.h>
#include <linux/sched.h>

#include "compat.h"
#include "backend.h"

FCPY_DECLARE_VECTOR_BODIES(neon);

/* What the entry of a compare or search has looked at before the long path */
#define FCPY_ENTRY_LEAD	32

/* The kernel's memchr() goes by words, so a lead gains little on it, and must be long. */
#define FCPY_LONG_SEARCH_LEAD

/*
 * No race puts the warm thresholds of compares and searches below these. The kernel's
 * memcmp() and memchr() are about as fast as our general registers. So a call that
 * ends just after its lead loses all that the section costs, and the lead must be
 * long enough for that to be a tenth.
 */
#define FCPY_COMPARE_LEAST	8192
#define FCPY_SEARCH_LEAST	2048

/* Calls the vector body of the tier in use; only inside a section. */
#define fcpy_vector(name, ...)	fcpy_##name##_neon(__VA_ARGS__)

/* Whether vectors can look bytes up in a table */
#define fcpy_can_shuffle()	true

/*
 * A hint, valid in any context: a section would have no registers to save.
 * A kernel thread always has the flag.
 */
static __always_inline bool fcpy_simd_warm(void)
{
	return test_thread_flag(TIF_FOREIGN_FPSTATE);
}

/*
 * may_use_simd() says no in NMI and hardirq, but from 6.19 says yes with
 * interrupts off, as when a CPU is resuming or KVM is about to enter a guest.
 */
static __always_inline bool fcpy_context_allows_simd(void)
{
	return !irqs_disabled() && may_use_simd() && !fcpy_neon_may_be_open();
}

/* Nothing is left to ask: none of the above needs a call. */
static __always_inline bool fcpy_no_section_open(void)
{
	return true;
}

/* What a section keeps on the stack: from 6.19, 528 bytes. */
struct fcpy_simd_state {
	struct fcpy_neon_state neon;
};

static __always_inline void fcpy_simd_begin(struct fcpy_simd_state *state)
{
	fcpy_neon_begin(&state->neon);
}

static __always_inline void fcpy_simd_end(struct fcpy_simd_state *state)
{
	fcpy_neon_end(&state->neon);
}

#endif /* _FCPY_SIMD_H */
