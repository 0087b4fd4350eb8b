// SPDX-License-Identifier: GPL-2.0-only
/* The probe: taken branches, of which a core gives half to its other thread. */
#include "case.h"
#include "core_probe.h"

#define BRANCHES	4096

static __fc_timed u64 time_branches(void)
{
	u64 start = fc_host_clock_ns(), left = BRANCHES;

	fc_align_loop();
	do {
		fc_keep(left);
	} while (--left);
	return fc_host_clock_ns() - start;
}

/* Twice, as the sample before may have pushed the probe out of the caches. */
u64 fc_core_probe_ns(void)
{
	u64 first = time_branches();

	return min(first, time_branches()) + 1;
}
