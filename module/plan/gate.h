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
#ifndef _FC_GATE_H
#define _FC_GATE_H

#include <linux/compiler.h>
#include <linux/kernel.h>

#include "probe.h"
#include "simd.h"
#include "tuning.h"

static __always_inline size_t fc_threshold(unsigned int which)
{
	return READ_ONCE(fc_thresholds[which]);
}

/* The length from which a section would pay now, if one is allowed */
static __always_inline size_t fc_simd_threshold(unsigned int family)
{
	return fc_simd_warm() ? fc_threshold(FC_WARM(family)) :
				fc_threshold(FC_COLD(family));
}

/* Whether the gate is other than off */
static __always_inline bool fc_simd_usable(void)
{
	return fc_simd_context() && fc_simd_free();
}

/*
 * The half of that which needs no call, and so no stack frame, on the way to
 * general registers. fc_section_begin() asks the other.
 */
static __always_inline bool fc_simd_allowed(void)
{
	return !FC_PORTABLE && likely(READ_ONCE(fc_tier) != FC_TIER_GPR) &&
	       fc_simd_context();
}

static __always_inline bool fc_simd_pays(unsigned int family, size_t n)
{
	return n >= fc_simd_threshold(family) && fc_simd_allowed();
}

/*
 * Ranges that differ mostly do so early, so 3/8 of a threshold's worth goes
 * through general registers first. A call that ends there opens no section, and
 * one that ends just after has gained on the kernel's loop about what the
 * section costs. Returns how much of that the entry has left, or 0.
 */
static __always_inline size_t fc_compare_lead(size_t threshold)
{
	size_t lead = round_down(threshold / 8 * 3, FC_BODY_MIN);

	return lead >= FC_ENTRY_LEAD + FC_BODY_MIN ? lead - FC_ENTRY_LEAD : 0;
}

/* Such a call skips the loop over chunks, and its stack frame. */
static __always_inline bool fc_one_chunk(size_t n)
{
	return likely(n <= FC_SECTION_MAX);
}

/* How much of @n bytes the next section takes: never leaves a body too few. */
static __always_inline size_t fc_chunk(size_t n)
{
	return fc_one_chunk(n) ? n : FC_CHUNK;
}

/* After fc_simd_allowed(). Fails inside the caller's own section. */
static __always_inline bool fc_section_begin(struct fc_simd_state *state)
{
	if (unlikely(!fc_simd_free()))
		return false;
	fc_simd_begin(state);
	return true;
}

static __always_inline void fc_section_end(struct fc_simd_state *state,
					   size_t bytes)
{
	fc_note(FC_EVENT_SECTION, bytes);
	fc_simd_end(state);
}

#endif /* _FC_GATE_H */
