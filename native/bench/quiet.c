// SPDX-License-Identifier: GPL-2.0-only
/*
 * A virtual CPU often shares its core with a stranger's thread, for seconds at
 * a time. That halves the speed of some loops and hardly touches others, so it
 * changes ratios, and interleaving cannot cancel it.
 */
#include "quiet.h"

#define PROBE_ROUNDS	16384

/* Probes at the start, to learn the best time */
#define FIRST_PROBES	2000

/* A run may spend this long waiting, and an eighth of its whole time. */
#define GRACE_NS	1000000000ULL

/* Fills the core's arithmetic units, and so suffers from sharing them. */
static u64 time_additions(void)
{
	u64 start = fc_host_clock_ns();
	u64 sums[6] = {};

	for (u64 i = 0; i < PROBE_ROUNDS; i++) {
#pragma GCC unroll 12
		for (unsigned int j = 0; j < 2 * ARRAY_SIZE(sums); j++) {
			sums[j / 2] += i;
			asm volatile("" : "+r" (sums[j / 2]));
		}
	}
	return fc_host_clock_ns() - start;
}

/* A fifth of slack allows for changes of clock speed. */
static bool is_quiet(struct fc_quiet *quiet)
{
	u64 ns = quiet->probe();

	quiet->best_ns = min(quiet->best_ns, ns);
	return ns <= quiet->best_ns + quiet->best_ns / 5;
}

void fc_quiet_init(struct fc_quiet *quiet, u64 (*probe)(void))
{
	*quiet = (struct fc_quiet){
		.probe = probe,
		.best_ns = ~0ULL,
		.start_ns = fc_host_clock_ns(),
	};
	for (unsigned int i = 0; i < FIRST_PROBES; i++)
		is_quiet(quiet);
}

void fc_quiet_wait(struct fc_quiet *quiet)
{
	u64 before = fc_host_clock_ns(), now;

	while (quiet->waited_ns < GRACE_NS + (before - quiet->start_ns) / 8 &&
	       !is_quiet(quiet)) {
		now = fc_host_clock_ns();
		quiet->waited_ns += now - before;
		before = now;
	}
}

void fc_wait_for_core(void)
{
	static struct fc_quiet quiet;

	if (!quiet.probe)
		fc_quiet_init(&quiet, time_additions);
	fc_quiet_wait(&quiet);
}
