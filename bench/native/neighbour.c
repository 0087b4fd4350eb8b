// SPDX-License-Identifier: GPL-2.0-only
/* The probe: taken branches, of which a core gives half to its other thread. */
#include "case.h"
#include "neighbour.h"

#define BRANCHES	4096

static __fcpy_timed u64 time_branches(void)
{
	u64 start = fcpy_host_clock_ns(), left = BRANCHES;

	fcpy_align_loop();
	do {
		fcpy_keep(left);
	} while (--left);
	return fcpy_host_clock_ns() - start;
}

/* Twice, as the sample before may have pushed the probe out of the caches. */
u64 fcpy_yardstick_ns(void)
{
	u64 first = time_branches();

	return min(first, time_branches()) + 1;
}
