/* SPDX-License-Identifier: GPL-2.0-only */
/* What keeps the making of a large set from burdening the machine. */
#ifndef _FCPY_SET_EFFORT_H
#define _FCPY_SET_EFFORT_H

#include <linux/mm.h>
#include <linux/sched.h>
#include <linux/slab.h>

#include "observe.h"

/*
 * A set is charged to the caller's cgroup. It is not worth compacting memory hard or
 * waking the OOM killer.
 */
#define FCPY_SET_GFP	(GFP_KERNEL_ACCOUNT | __GFP_NOWARN | __GFP_NORETRY)

/* Zeroed, and contiguous only if that is easy */
static inline void *fcpy_set_array(size_t count, size_t size)
{
	return kvcalloc(count, size, FCPY_SET_GFP);
}

/* In a loop whose steps may each miss the cache: lets other tasks in every 100 us or so. */
static inline void fcpy_set_yield(size_t step)
{
	if (step % 1024 == 1023) {
		fcpy_note(FCPY_EVENT_YIELD, 0);
		cond_resched();
	}
}

#endif /* _FCPY_SET_EFFORT_H */
