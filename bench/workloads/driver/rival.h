/* SPDX-License-Identifier: GPL-2.0-only */
/* The kernel's two ways to write data that will not be read soon. The faster is the rival. */
#ifndef _FCPY_WORKLOAD_RIVAL_H
#define _FCPY_WORKLOAD_RIVAL_H

#include <linux/moduleparam.h>
#include <linux/string.h>

#ifdef CONFIG_UML
/* Nothing here needs persistence, so the rival is spared writing back the partial lines. */
#define clean_cache_range(start, size)		((void)0)
#define memcpy_flushcache			x86_memcpy_flushcache
#include "x86_flushcache.h"
#endif

static bool flushcache;
module_param(flushcache, bool, 0444);
MODULE_PARM_DESC(flushcache, "Write with memcpy_flushcache(), not memcpy()");

static __always_inline void rival_write(void *dst, const void *src, size_t n)
{
	if (flushcache)
		memcpy_flushcache(dst, src, n);
	else
		memcpy(dst, src, n);
}

static __always_inline void rival_publish(void)
{
	if (flushcache)
		wmb();	/* memcpy_flushcache() leaves its non-temporal stores unordered. */
}

#endif /* _FCPY_WORKLOAD_RIVAL_H */
