// SPDX-License-Identifier: GPL-2.0-only
/* What loading does for fastcopy.ko, a module that embeds the core does by a call. */

#include <linux/mutex.h>

#include "setup.h"

void fastcopy_init(void)
{
	static DEFINE_MUTEX(lock);
	static bool done;

	mutex_lock(&lock);
	/* A failure is logged, and leaves the routines in general registers. */
	if (!done)
		fcpy_setup(FCPY_TIER_BEST);
	done = true;
	mutex_unlock(&lock);
}
