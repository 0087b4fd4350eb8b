// SPDX-License-Identifier: GPL-2.0-only
/* Calls of random sizes at random offsets, too many for a branch predictor. */
#include "shared.h"

/* An iteration takes the next stretch of the calls. */
#define CALLS		(1 << 20)
#define STRETCH		16384
#define OFFSETS		FCPY_KIB(4)
#define REGION		(OFFSETS + FCPY_KIB(8))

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
#define CYCLE_WITH(fn, second) ({					\
	const struct call *call = arg.other, *end;			\
	uintptr_t sum = 0;						\
									\
	call += (*work->cursor)++ % (CALLS / STRETCH) * STRETCH;	\
	for (end = call + STRETCH; call < end; call++)			\
		sum += (uintptr_t)fn(arg.dst + call->dst, second, call->n); \
	sum;								\
})

#define CYCLE(fn)	CYCLE_WITH(fn, arg.src + call->src)
#define CYCLE_FILL(fn)	CYCLE_WITH(fn, 0)

FCPY_LOOPS_INLINE(memmove_loops, CYCLE, memmove);
FCPY_LOOPS_INLINE(memcpy_loops, CYCLE, memcpy);
FCPY_LOOPS_INLINE(memset_loops, CYCLE_FILL, memset);
FCPY_LOOPS_INLINE(memcmp_loops, CYCLE, memcmp);

static size_t random_size(const u16 *share, u32 bits)
{
	unsigned int draw = (bits >> 16) * 1000 >> 16, class = 0, above;

	for (size_t i = 0; i < ARRAY_SIZE(class_limits); i++)
		class += draw >= share[i];
	above = class ? class_limits[class - 1] : 0;
	return above + 1 + ((u16)bits * (class_limits[class] - above) >> 16);
}

size_t fcpy_random_copy_size(u32 bits)
{
	return random_size(memcpy_share, bits);
}

/*
 * The series's param says whether it writes, and so returns dst. Without shares as
 * its data, the sizes are even from 1 to that of the case.
 */
static int prepare_calls(struct fcpy_work *work)
{
	bool copies = work->series->param;
	u8 *region = (copies ? fcpy_work_alloc_output : fcpy_work_alloc)(work, 2 * REGION);
	struct call *calls = fcpy_work_alloc(work, CALLS * sizeof(*calls));
	const u16 *share = work->series->data;
	u64 seed = 1;

	work->cursor = fcpy_work_alloc(work, sizeof(u64));
	if (!region || !calls || !work->cursor)
		return -ENOMEM;
	work->args.src = region;
	work->args.dst = region + REGION;
	work->args.other = calls;
	work->calls = STRETCH;
	work->bytes = 0;
	for (struct call *call = calls; call < calls + CALLS; call++) {
		u64 bits = fcpy_random(&seed);

		call->dst = (bits >> 48) % OFFSETS;
		call->src = (bits >> 32) % OFFSETS;
		call->n = share ? random_size(share, bits) : 1 + (u16)bits % work->size;
		work->bytes += call->n;
		if (copies && call < calls + STRETCH)
			work->answer += (uintptr_t)work->args.dst + call->dst;
	}
	work->answer = (uintptr_t)work->answer;
	work->bytes /= CALLS / STRETCH;
	return 0;
}

FCPY_GROUP(mixed, NULL, "copies of random sizes",
	{ "Mixed/memmove", memmove_loops, prepare_calls, .param = true, .data = memmove_share },
	{ "Mixed/memcpy", memcpy_loops, prepare_calls, .param = true, .data = memcpy_share });

FCPY_GROUP(even, NULL, "copies and fills of sizes drawn evenly from 1 up",
	{ "Even/memmove", memmove_loops, prepare_calls, FCPY_AT(64, 256), .param = true },
	{ "Even/memcpy", memcpy_loops, prepare_calls, FCPY_AT(64, 256), .param = true },
	{ "Even/memset", memset_loops, prepare_calls, FCPY_AT(64, 256), .param = true });

FCPY_GROUP(memcmp_mixed, NULL, "equal ranges of random sizes",
	{ "Mixed/memcmp", memcmp_loops, prepare_calls, .data = memcmp_share });
