// SPDX-License-Identifier: GPL-2.0-only
/* Compares of equal ranges, which must read every byte. */
#include "shared.h"

FC_LOOPS_ROUTINE(memcmp_loops, FC_CALL_MEMCMP, memcmp);
FC_LOOPS_LIBC(equal_loops, !FC_CALL_MEMCMP(fc_kernel_memcmp),
	      !FC_CALL_MEMCMP(fc_libc_memcmp), FC_CALL_MEMCMP((fastcopy_equal)));

static int prepare_compare(struct fc_work *work)
{
	size_t n = work->size;
	u8 *a = fc_prepare_pair(work, n, n);

	if (!a)
		return -ENOMEM;
	memset(a, 'a', fc_apart(n) + n);
	return 0;
}

static int prepare_equal(struct fc_work *work)
{
	size_t n = work->size;
	u8 *halves = fc_work_alloc(work, 2 * n);

	if (!halves)
		return -ENOMEM;
	halves[n - 1] = 'x';
	halves[2 * n - 1] = 'x';
	work->args.src = halves;
	work->args.other = halves + n;
	work->answer = true;
	return 0;
}

static const size_t ladder[] = FC_LADDER;

static const struct fc_family compares[] = {
	{ "BytesCompare", memcmp_loops, prepare_compare, FC_SIZES(ladder),
	  .plain_sizes = true },
};

const struct fc_group fc_group_memcmp = {
	"memcmp", "equal ranges, 1 B to 64 KiB", FC_FAMILIES(compares)
};

static const size_t equal_sizes[] = {
	1, 6, 9, 15, 16, 20, 32, FC_KIB(4), FC_MIB(4), FC_MIB(64)
};

static const struct fc_family equals[] = {
	{ "Equal", equal_loops, prepare_equal, FC_SIZES(equal_sizes) },
};

const struct fc_group fc_group_equal = {
	"equal", "the two halves of one region", FC_FAMILIES(equals)
};
