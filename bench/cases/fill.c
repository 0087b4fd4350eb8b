// SPDX-License-Identifier: GPL-2.0-only
/* Fills. */
#include "shared.h"

#define FILL(fn)	fn(arg.dst, 0, arg.n)

FC_LOOPS_ROUTINE(memset_loops, FILL, memset);

static int prepare_fill(struct fc_work *work)
{
	u8 *region = fc_work_alloc_output(work, work->size + 2 * FC_MARGIN);

	if (!region)
		return -ENOMEM;
	work->args.dst = region + FC_MARGIN;
	work->answer = (uintptr_t)work->args.dst;

	/* Fills that outgrow the caches vary by a third from one to the next. */
	if (work->size > FC_MIB(16))
		work->batch = 8;
	return 0;
}

static const size_t ladder[] = FC_LADDER;

static const struct fc_family fills[] = {
	{ "Memset", memset_loops, prepare_fill, FC_SIZES(ladder) },
};

const struct fc_group fc_group_memset = {
	"memset", "fills, 1 B to 64 KiB", FC_FAMILIES(fills)
};

static const size_t large_sizes[] = { FC_KIB(256), FC_MIB(4), FC_MIB(64) };

static const struct fc_family large[] = {
	{ "Memset", memset_loops, prepare_fill, FC_SIZES(large_sizes) },
};

const struct fc_group fc_group_memset_large = {
	"memset_large", "fills, 256 KiB to 64 MiB", FC_FAMILIES(large)
};
