// SPDX-License-Identifier: GPL-2.0-only
/* Long ranges whose answer comes early: the size of a case is its offset. */
#include "shared.h"

#define RANGE	FCPY_KIB(16)
#define NEEDLE	"needle"

FCPY_LOOPS_INLINE(memcmp_loops, FCPY_CALL_MEMCMP, memcmp);
FCPY_LOOPS_ROUTINE(memchr_loops, FCPY_CALL_MEMCHR, memchr);
FCPY_LOOPS_ROUTINE(memmem_loops, FCPY_CALL_MEMMEM, memmem);
FCPY_LOOPS(memchr_inv_loops, FCPY_CALL_MEMCHR(fcpy_kernel_memchr_inv),
	   FCPY_CALL_MEMCHR((fastcopy_memchr_inv)));

/* Puts the needle in a range of zeros; param is the routine's .m. */
static int prepare_search(struct fcpy_work *work)
{
	u8 *s = fcpy_prepare_pair(work, RANGE, 0);

	if (!s)
		return -ENOMEM;
	memcpy(s + work->size, NEEDLE, strlen(NEEDLE));
	work->args.other = NEEDLE;
	work->args.m = work->series->param;
	work->answer = (uintptr_t)s + work->size;
	work->bytes = 0;
	return 0;
}

static int prepare_compare(struct fcpy_work *work)
{
	u8 *a = fcpy_prepare_pair(work, RANGE, RANGE);

	if (!a)
		return -ENOMEM;
	a[work->size] = 0x80;
	work->answer = 1;
	work->answer_is_sign = true;
	work->bytes = 0;
	return 0;
}

static const size_t offsets[] = { 0, 5, 20, 100, 300, 1000 };

FCPY_GROUP(early, NULL, "16 KiB ranges that differ or match at this offset",
	{ "Early/memcmp", memcmp_loops, prepare_compare, FCPY_SIZES(offsets) },
	{ "Early/memchr", memchr_loops, prepare_search, FCPY_SIZES(offsets),
	  .param = 'n' },
	{ "Early/memchr_inv", memchr_inv_loops, prepare_search, FCPY_SIZES(offsets) },
	{ "Early/memmem", memmem_loops, prepare_search, FCPY_SIZES(offsets),
	  .param = sizeof(NEEDLE) - 1 });
