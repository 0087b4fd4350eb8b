// SPDX-License-Identifier: GPL-2.0-only
/* Fills. */
#include "shared.h"

#define FILL(fn)	fn(arg.dst, 0, arg.n)

FCPY_LOOPS_INLINE(memset_loops, FILL, memset);

static int prepare_fill(struct fcpy_work *work)
{
	u8 *region = fcpy_work_alloc_output(work, work->size + 2 * FCPY_MARGIN);

	if (!region)
		return -ENOMEM;
	work->args.dst = region + FCPY_MARGIN;
	work->answer = (uintptr_t)work->args.dst;

	/* Fills that outgrow the caches vary by a third from one to the next. */
	if (work->size > FCPY_MIB(16))
		work->batch = 8;
	return 0;
}

FCPY_GROUP(memset, NULL, "fills, 1 B to 64 KiB",
	{ "Memset", memset_loops, prepare_fill, FCPY_LADDER });

FCPY_GROUP(memset_large, NULL, "fills, 256 KiB to 64 MiB",
	{ "Memset", memset_loops, prepare_fill, FCPY_AT(FCPY_KIB(256), FCPY_MIB(4), FCPY_MIB(64)) });
