// SPDX-License-Identifier: GPL-2.0-only
/* What loading does for fastcopy.ko, a module that embeds the core does by a call. */

#include <linux/mutex.h>

#include "routines.h"
#include "setup.h"

#define ADDRESS(type, name, ...)	fastcopy_##name,

void fastcopy_init(void)
{
	/*
	 * Assembly gets its kCFI types from C that takes its addresses. These are
	 * optimised away, so they pull no routine into the module.
	 */
	const void *typed[] __maybe_unused = { FCPY_ROUTINES(ADDRESS) };
	static DEFINE_MUTEX(lock);
	static bool done;

	mutex_lock(&lock);
	/* A failure is logged, and leaves the routines in general registers. */
	if (!done)
		fcpy_setup(FCPY_TIER_BEST, 1);
	done = true;
	mutex_unlock(&lock);
}
