/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The lead: the first bytes of a long compare or search, which go through general
 * registers. Such calls often end early, and one that ends there opens no section.
 */
#ifndef _FCPY_LEAD_H
#define _FCPY_LEAD_H

#include <linux/kernel.h>

#include "simd.h"

/*
 * For a compare it is 3/8 of the threshold: by then the call has gained on the
 * kernel's loop about what the section will cost. Returns how much of that the
 * entry has left, or 0.
 */
static __always_inline size_t fcpy_compare_lead(size_t threshold)
{
	size_t lead = round_down(threshold / 8 * 3, FCPY_BODY_MIN);

	return lead >= FCPY_ENTRY_LEAD + FCPY_BODY_MIN ? lead - FCPY_ENTRY_LEAD : 0;
}

/*
 * For memchr it is shorter: the kernel's byte loop is so slow that the shortest lead
 * pays for a warm section. One only a little longer would cost a call of its own.
 */
static __always_inline size_t fcpy_search_lead(size_t threshold)
{
#ifdef FCPY_LONG_SEARCH_LEAD
	if (threshold >= 2048)
		return threshold / 8 * 3;
#endif
	return threshold / 8 < 4 * FCPY_BODY_MIN ? FCPY_BODY_MIN : threshold / 8;
}

#endif /* _FCPY_LEAD_H */
