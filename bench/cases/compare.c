// SPDX-License-Identifier: GPL-2.0-only
/* Compares of equal ranges, which must read every byte. */
#include "shared.h"

FCPY_LOOPS_INLINE(memcmp_loops, FCPY_CALL_MEMCMP, memcmp);
FCPY_LOOPS_FORMS(equal_loops, !FCPY_CALL_MEMCMP(fcpy_kernel_memcmp),
		 !FCPY_CALL_MEMCMP(fcpy_libc_memcmp), FCPY_DIRECT(equal, arg.src, arg.other, arg.n),
		 FCPY_CALL_MEMCMP((fastcopy_equal)));

static int prepare_compare(struct fcpy_work *work)
{
	size_t n = work->size;
	u8 *a = fcpy_prepare_pair(work, n, n);

	if (!a)
		return -ENOMEM;
	memset(a, 'a', fcpy_apart(n) + n);
	return 0;
}

static int prepare_equal(struct fcpy_work *work)
{
	size_t n = work->size;
	u8 *halves = fcpy_work_alloc(work, 2 * n);

	if (!halves)
		return -ENOMEM;
	halves[n - 1] = 'x';
	halves[2 * n - 1] = 'x';
	work->args.src = halves;
	work->args.other = halves + n;
	work->answer = true;
	return 0;
}

FCPY_GROUP(memcmp, NULL, "equal ranges, 1 B to 64 KiB",
	{ "BytesCompare", memcmp_loops, prepare_compare, FCPY_LADDER, .plain_sizes = true });

FCPY_GROUP(equal, NULL, "the two halves of one region",
	{ "Equal", equal_loops, prepare_equal,
	  FCPY_AT(1, 6, 9, 15, 16, 20, 32, FCPY_KIB(4), FCPY_MIB(4), FCPY_MIB(64)) });

FCPY_LOOPS_FORMS(mismatch_loops, FCPY_CALL_MEMCMP(fcpy_kernel_memcmp),
		 FCPY_CALL_MEMCMP(fcpy_libc_memcmp),
		 FCPY_DIRECT(mismatch, arg.src, arg.other, arg.n) - arg.n,
		 FCPY_CALL_MEMCMP((fastcopy_mismatch)) - arg.n);

FCPY_GROUP(mismatch, NULL, "equal ranges, 16 B to 64 KiB, against memcmp",
	{ "Mismatch", mismatch_loops, prepare_compare,
	  FCPY_AT(16, 64, 256, 1024, 4096, 16384, 65536), .plain_sizes = true });
