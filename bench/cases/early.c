// SPDX-License-Identifier: GPL-2.0-only
/* Long ranges whose answer comes early: the size of a case is its offset. */
#include "shared.h"

#define RANGE	FC_KIB(16)
#define NEEDLE	"needle"

FC_LOOPS_ROUTINE(memcmp_loops, FC_CALL_MEMCMP, memcmp);
FC_LOOPS_ROUTINE(memchr_loops, FC_CALL_MEMCHR, memchr);
FC_LOOPS_ROUTINE(memmem_loops, FC_CALL_MEMMEM, memmem);
FC_LOOPS(memchr_inv_loops, FC_CALL_MEMCHR(fc_kernel_memchr_inv),
	 FC_CALL_MEMCHR((fastcopy_memchr_inv)));

/* Puts the needle in a range of zeros; param is the routine's .m. */
static int prepare_search(struct fc_work *work)
{
	u8 *s = fc_prepare_pair(work, RANGE, 0);

	if (!s)
		return -ENOMEM;
	memcpy(s + work->size, NEEDLE, strlen(NEEDLE));
	work->args.other = NEEDLE;
	work->args.m = work->family->param;
	work->answer = (uintptr_t)s + work->size;
	work->bytes = 0;
	return 0;
}

static int prepare_compare(struct fc_work *work)
{
	u8 *a = fc_prepare_pair(work, RANGE, RANGE);

	if (!a)
		return -ENOMEM;
	a[work->size] = 0x80;
	work->answer = 1;
	work->answer_is_sign = true;
	work->bytes = 0;
	return 0;
}

static const size_t offsets[] = { 0, 5, 20, 100, 300, 1000 };

static const struct fc_family early[] = {
	{ "Early/memcmp", memcmp_loops, prepare_compare, FC_SIZES(offsets) },
	{ "Early/memchr", memchr_loops, prepare_search, FC_SIZES(offsets),
	  .param = 'n' },
	{ "Early/memchr_inv", memchr_inv_loops, prepare_search, FC_SIZES(offsets) },
	{ "Early/memmem", memmem_loops, prepare_search, FC_SIZES(offsets),
	  .param = sizeof(NEEDLE) - 1 },
};

const struct fc_group fc_group_early = {
	"early", "16 KiB ranges that differ or match at this offset", FC_FAMILIES(early)
};
