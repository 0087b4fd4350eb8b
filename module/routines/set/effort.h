/* SPDX-License-Identifier: GPL-2.0-only */
/* What keeps the making of a large set from burdening the machine. */
#ifndef _FCPY_SET_EFFORT_H
#define _FCPY_SET_EFFORT_H

#include <linux/mm.h>
#include <linux/sched.h>
#include <linux/slab.h>

/* Zeroed, and contiguous only if that is easy. A set is not worth waking the OOM killer. */
static inline void *fcpy_set_array(size_t count, size_t size)
{
	return kvcalloc(count, size, GFP_KERNEL | __GFP_NOWARN | __GFP_RETRY_MAYFAIL);
}

/* In a loop whose steps may each miss the cache: lets other tasks in every 100 us or so. */
static inline void fcpy_set_yield(size_t step)
{
	if (step % 1024 == 1023)
		cond_resched();
}

#endif /* _FCPY_SET_EFFORT_H */
