// SPDX-License-Identifier: GPL-2.0-only
/* What a nocache call wrote, another CPU sees once an ordinary barrier has published it. */
#include <linux/cpumask.h>
#include <linux/workqueue.h>

#include "../harness.h"

#define ROUNDS	48
#define BYTES	(2 * FCPY_PAGE + 100)

#define shared	(fcpy_arena[0] + 20)
#define source	fcpy_arena[1]

/* Odd while the reader has its turn */
static unsigned int turn;
static unsigned int stale_rounds;

static void await_turn(unsigned int wanted)
{
	/* Pairs with the release that ends the other side's turn. */
	while (smp_load_acquire(&turn) != wanted)
		cond_resched();
}

static u8 value_of(unsigned int round)
{
	return round % 4 == 3 ? 0 : 1 + round;
}

static void write_rounds(struct work_struct *work)
{
	const struct fastcopy_copy halves[] = {
		{ shared, source, BYTES / 2 }, { shared + BYTES / 2, source, BYTES / 2 }
	};

	for (unsigned int round = 0; round < ROUNDS; round++) {
		await_turn(2 * round);
		memset(source, value_of(round), BYTES);
		if (round % 4 == 0)
			fastcopy_memcpy_nocache(shared, source, BYTES);
		else if (round % 4 == 1)
			fastcopy_copy_list(halves, 2, FASTCOPY_NOCACHE);
		else
			fastcopy_memset_nocache(shared, value_of(round), BYTES);
		/* On x86 this is a plain store, which non-temporal ones could follow. */
		smp_store_release(&turn, 2 * round + 1);
	}
}

static void read_rounds(struct work_struct *work)
{
	for (unsigned int round = 0; round < ROUNDS; round++) {
		await_turn(2 * round + 1);
		/* The last lines are the likeliest to be late. */
		stale_rounds += READ_ONCE(shared[BYTES - 128]) != value_of(round) ||
				memchr_inv(shared, value_of(round), BYTES);
		/* The reads must be over before the next writes. */
		smp_store_release(&turn, 2 * round + 2);
	}
}

static void another_cpu_sees_the_data(struct kunit *test)
{
	static DECLARE_WORK(writer, write_rounds);
	static DECLARE_WORK(reader, read_rounds);
	unsigned int cpu = cpumask_first(cpu_online_mask);

	if (num_online_cpus() < 2)
		kunit_skip(test, "needs two CPUs");
	turn = 0;
	stale_rounds = 0;
	schedule_work_on(cpu, &writer);
	schedule_work_on(cpumask_next(cpu, cpu_online_mask), &reader);
	flush_work(&writer);
	flush_work(&reader);
	KUNIT_EXPECT_EQ(test, stale_rounds, 0U);
}

FCPY_SUITE(publish,
	   FCPY_TIER_CASE(another_cpu_sees_the_data));
