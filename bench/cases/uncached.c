// SPDX-License-Identifier: GPL-2.0-only
/* Calls at random places in a region that no cache holds. */
#include "shared.h"

#define HALF	FCPY_MIB(128)
#define LINE	64
#define LONGEST	FCPY_KIB(4)

/* Place 0 is the start of either half, so that the check can find it. */
static __always_inline size_t place(u64 turn, u64 factor)
{
	u64 mixed = turn * factor;

	return ((mixed ^ mixed >> 32) * factor >> 32) % (HALF / LINE) * LINE;
}

/* Zero, if the routine returns @dst or, with @returns_dst 0, finds no difference. */
#define SOMEWHERE(fn, second, returns_dst) ({					\
	u64 turn = (*work->cursor)++;						\
	void *dst = arg.dst + place(turn, 0x9e3779b97f4a7c15ULL);		\
										\
	(uintptr_t)fn(dst, second, arg.n) - (returns_dst) * (uintptr_t)dst;	\
})

#define SOURCE		(arg.src + place(turn, 0xbf58476d1ce4e5b9ULL))
#define COPY(fn)	SOMEWHERE(fn, SOURCE, 1)
#define FILL(fn)	SOMEWHERE(fn, 0, 1)
#define COMPARE_ANYWHERE(fn)	SOMEWHERE(fn, SOURCE, 0)

FCPY_LOOPS_INLINE(memcpy_loops, COPY, memcpy);
FCPY_LOOPS_INLINE(memset_loops, FILL, memset);
FCPY_LOOPS_INLINE(memcmp_loops, COMPARE_ANYWHERE, memcmp);

/* The series's param says whether it writes. */
static int prepare_region(struct fcpy_work *work)
{
	u8 *region = fcpy_work_alloc(work, 2 * (HALF + LONGEST));

	work->cursor = fcpy_work_alloc(work, sizeof(u64));
	if (!region || !work->cursor)
		return -ENOMEM;
	work->args.dst = region;
	work->args.src = region + HALF + LONGEST;
	work->output = region;
	work->output_size = work->series->param * (work->size + FCPY_MARGIN);
	/* One call's luck with the memory varies far more than that of many. */
	work->batch = 256;
	return 0;
}

static const size_t sizes[] = { 64, 128, 256, 512, FCPY_KIB(1), LONGEST };

FCPY_GROUP(uncached, NULL, "64 B to 4 KiB, at random in 256 MiB",
	{ "Uncached/memcpy", memcpy_loops, prepare_region, FCPY_SIZES(sizes), .param = true },
	{ "Uncached/memset", memset_loops, prepare_region, FCPY_SIZES(sizes), .param = true },
	{ "Uncached/memcmp", memcmp_loops, prepare_region, FCPY_AT(64, 256, LONGEST) });
