// SPDX-License-Identifier: GPL-2.0-only
/* The benchmark's host in the kernel. */

#include <linux/ktime.h>
#include <linux/mm.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>

#include "../engine/host.h"

/* No benchmark is worth waking the OOM killer, or driving out all the cache. */
void *fcpy_host_alloc(size_t size)
{
	if (size >> PAGE_SHIFT > si_mem_available() / 2)
		return NULL;
	return kvmalloc(size, GFP_KERNEL | __GFP_NOWARN | __GFP_RETRY_MAYFAIL);
}

void fcpy_host_free(void *p)
{
	kvfree(p);
}

u64 fcpy_host_clock_ns(void)
{
	return ktime_get_ns();
}

int fcpy_host_yield(void)
{
	cond_resched();
	return signal_pending(current) ? -EINTR : 0;
}
