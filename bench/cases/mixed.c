// SPDX-License-Identifier: GPL-2.0-only
/* Calls of random sizes at random offsets, too many for a branch predictor. */
#include "shared.h"

#define CALLS		16384
#define OFFSETS		FC_KIB(4)
#define REGION		(OFFSETS + FC_KIB(8))

/*
 * Calls up to each size, per thousand, in Google's fleet; computed from the
 * distributions that the fleetbench project publishes. Sizes are uniform
 * within a class.
 */
static const u16 class_limits[] = { 8, 16, 32, 64, 128, 256, 1024, 4096, 8192 };
static const u16 memcpy_share[] = { 477, 635, 783, 886, 936, 963, 988, 997, 1000 };
static const u16 memmove_share[] = { 523, 670, 846, 927, 969, 986, 997, 999, 1000 };
static const u16 memcmp_share[] = { 211, 335, 650, 842, 941, 984, 998, 1000, 1000 };

struct call {
	u16 dst, src, n;
};

/* The sum of the results, which the check compares. */
#define CYCLE(fn) ({							\
	const struct call *call = arg.other, *end = call + CALLS;	\
	uintptr_t sum = 0;						\
									\
	for (; call < end; call++)					\
		sum += (uintptr_t)fn(arg.dst + call->dst,		\
				     arg.src + call->src, call->n);	\
	sum;								\
})

FC_LOOPS_ROUTINE(memmove_loops, CYCLE, memmove);
FC_LOOPS_ROUTINE(memcpy_loops, CYCLE, memcpy);
FC_LOOPS_ROUTINE(memcmp_loops, CYCLE, memcmp);

static size_t random_size(const u16 *share, u64 *seed)
{
	unsigned int draw = fc_random(seed) % 1000, class = 0, above;

	while (draw >= share[class])
		class++;
	above = class ? class_limits[class - 1] : 0;
	return above + 1 + fc_random(seed) % (class_limits[class] - above);
}

static int prepare_calls(struct fc_work *work, u8 *region, bool returns_dst)
{
	struct call *calls = fc_work_alloc(work, CALLS * sizeof(*calls));
	u64 seed = 1;

	if (!region || !calls)
		return -ENOMEM;
	work->args.src = region;
	work->args.dst = region + REGION;
	work->args.other = calls;
	work->calls = CALLS;
	for (struct call *call = calls; call < calls + CALLS; call++) {
		call->dst = fc_random(&seed) % OFFSETS;
		call->src = fc_random(&seed) % OFFSETS;
		call->n = random_size(work->family->data, &seed);
		work->bytes += call->n;
		if (returns_dst)
			work->answer += (uintptr_t)work->args.dst + call->dst;
	}
	return 0;
}

static int prepare_copies(struct fc_work *work)
{
	return prepare_calls(work, fc_work_alloc_output(work, 2 * REGION), true);
}

static int prepare_compares(struct fc_work *work)
{
	return prepare_calls(work, fc_work_alloc(work, 2 * REGION), false);
}

static const struct fc_family copies[] = {
	{ "Mixed/memmove", memmove_loops, prepare_copies, .data = memmove_share },
	{ "Mixed/memcpy", memcpy_loops, prepare_copies, .data = memcpy_share },
};

const struct fc_group fc_group_mixed = {
	"mixed", "copies of random sizes", FC_FAMILIES(copies)
};

static const struct fc_family compares[] = {
	{ "Mixed/memcmp", memcmp_loops, prepare_compares, .data = memcmp_share },
};

const struct fc_group fc_group_memcmp_mixed = {
	"memcmp_mixed", "equal ranges of random sizes", FC_FAMILIES(compares)
};
