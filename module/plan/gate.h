/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The gate: should this call use vector registers?
 *
 * The kernel saves a task's vector registers at its first SIMD section after
 * entering the kernel, and restores them on the way out. So a section is cold
 * (it pays for both), warm (already paid, or a kernel thread), or off
 * (forbidden in this context), and each family has a threshold for the first
 * two.
 */
#ifndef _FCPY_GATE_H
#define _FCPY_GATE_H

#include <linux/compiler.h>
#include <linux/kernel.h>

#include "observe.h"
#include "simd.h"
#include "state.h"
#include "tuning.h"

static __always_inline size_t fcpy_threshold(unsigned int which)
{
	return READ_ONCE(fcpy_thresholds[which]);
}

/* The length from which a section would pay now, if one is allowed */
static __always_inline size_t fcpy_section_threshold(unsigned int family)
{
	return fcpy_simd_warm() ? fcpy_threshold(FCPY_WARM(family)) :
				fcpy_threshold(FCPY_COLD(family));
}

static __always_inline enum fcpy_gate fcpy_gate_now(void)
{
	if (!fcpy_context_allows_simd() || !fcpy_no_section_open())
		return FCPY_GATE_OFF;
	return fcpy_simd_warm() ? FCPY_GATE_WARM : FCPY_GATE_COLD;
}

/*
 * The half of the gate that needs no call, and so no stack frame, on the way to
 * general registers. fcpy_section_begin() asks the other.
 */
static __always_inline bool fcpy_may_try_section(void)
{
	return likely(READ_ONCE(fcpy_tier) != FCPY_TIER_GPR) &&
	       fcpy_context_allows_simd();
}

static __always_inline bool fcpy_section_pays(unsigned int family, size_t n)
{
	return n >= fcpy_section_threshold(family) && fcpy_may_try_section();
}

/*
 * Ranges that differ mostly do so early, so 3/8 of a threshold's worth goes
 * through general registers first. A call that ends there opens no section, and
 * one that ends just after has gained on the kernel's loop about what the
 * section costs. Returns how much of that the entry has left, or 0.
 */
static __always_inline size_t fcpy_compare_lead(size_t threshold)
{
	size_t lead = round_down(threshold / 8 * 3, FCPY_BODY_MIN);

	return lead >= FCPY_ENTRY_LEAD + FCPY_BODY_MIN ? lead - FCPY_ENTRY_LEAD : 0;
}

/* After fcpy_may_try_section(). Fails inside the caller's own section. */
static __always_inline bool fcpy_section_begin(struct fcpy_simd_state *state)
{
	if (unlikely(!fcpy_no_section_open()))
		return false;
	fcpy_simd_begin(state);
	return true;
}

static __always_inline void fcpy_section_end(struct fcpy_simd_state *state,
					     size_t bytes)
{
	fcpy_note(FCPY_EVENT_SECTION, bytes);
	fcpy_simd_end(state);
}

/* Makes a cold gate warm, as a task's first long call would. For timing. */
static inline void fcpy_warm_up(void)
{
	FCPY_SIMD_STATE(state);

	if (fcpy_may_try_section() && fcpy_section_begin(&state))
		fcpy_simd_end(&state);
}

#endif /* _FCPY_GATE_H */
