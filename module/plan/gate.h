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
#include "plan.h"
#include "simd.h"
#include "state.h"

/* Of a family's two thresholds, the one that holds for this task now */
static __always_inline size_t fcpy_section_threshold(const struct fcpy_thresholds *thresholds)
{
	return fcpy_simd_warm() ? READ_ONCE(thresholds->warm) : READ_ONCE(thresholds->cold);
}

/*
 * Asks the gate: is @n long enough for a section, and does this context allow one?
 * It makes no call, so a routine that hears no needs no stack frame.
 */
static __always_inline bool fcpy_section_pays(size_t n, size_t threshold)
{
	if (n < threshold || unlikely(READ_ONCE(fcpy_tier) == FCPY_TIER_GPR))
		return false;
	fcpy_count_path(FCPY_PATH_GATE);
	return fcpy_context_allows_simd();
}

/* For traces and tests. No routine chooses by this. */
static __always_inline enum fcpy_gate fcpy_gate_now(void)
{
	if (!fcpy_context_allows_simd() || !fcpy_no_section_open())
		return FCPY_GATE_OFF;
	return fcpy_simd_warm() ? FCPY_GATE_WARM : FCPY_GATE_COLD;
}

#endif /* _FCPY_GATE_H */
