// SPDX-License-Identifier: GPL-2.0-only
/* Waiting for the core, beside a made-up neighbour. */
#include "check.h"
#include "quiet.h"

#define MS	1000000ULL

static u64 busy_until;

static u64 probe(void)
{
	u64 ns = host.now_ns < busy_until ? 2 * MS : MS;

	host.now_ns += ns;
	return ns;
}

/* How many milliseconds a wait takes if the neighbour stays for @ms */
static u64 wait_beside(struct fc_quiet *quiet, u64 ms)
{
	u64 start = host.now_ns;

	busy_until = start + ms * MS;
	fc_quiet_wait(quiet);
	return (host.now_ns - start) / MS;
}

void test_quiet(void)
{
	struct fc_quiet quiet;

	/* That takes 2 s, which allows w = 1 s + (2 s + w) / 8 of waiting: 1.43 s. */
	fc_quiet_init(&quiet, probe);
	CHECK_EQ(wait_beside(&quiet, 0), 1);
	CHECK_EQ(wait_beside(&quiet, 100), 101);
	CHECK_EQ(wait_beside(&quiet, 60000), 1330);
	CHECK_EQ(wait_beside(&quiet, 60000), 0);
}
