// SPDX-License-Identifier: GPL-2.0-only
/* Lists and rectangles of copies, against a loop of memcpy(). A time is that of one copy. */
#include "batches.h"

#define EACH(fn) ({								\
	const struct fastcopy_copy *copy = fcpy_next_list(work), *end = copy + arg.m; \
										\
	for (; copy < end; copy++)						\
		fn(copy->dst, copy->src, copy->n);				\
	0;									\
})

FCPY_LOOPS_LIBC(list_loops, EACH(fcpy_kernel_memcpy), EACH(fcpy_libc_memcpy),
		(fastcopy_copy_list(fcpy_next_list(work), arg.m, 0), 0));

#define SHORT	FCPY_AT(64, 128, 256, 512)
#define PACKETS_AND_PAGES	FCPY_AT(1500, FCPY_KIB(4))
#define ALL	FCPY_AT(64, 128, 256, 512, 1500, FCPY_KIB(4))
#define MIXED	.sizes = NULL

/* Both ranges lie in @room bytes each. */
#define LISTS(name, count, room, sizes)						\
	{ "List" #count "/" name, list_loops, fcpy_prepare_lists, sizes,	\
	  .data = &(const struct fcpy_lists){ count, room, room, 1 } }

#define L1	FCPY_KIB(8)
#define L2	FCPY_KIB(256)

FCPY_GROUP(lists, NULL, "lists of 32 copies of 64 to 512 B, in the cache",
	LISTS("L1", 32, L1, SHORT), LISTS("L2", 32, L2, SHORT));

FCPY_GROUP(lists_mixed, NULL, "lists of 32 copies of random sizes, in the cache",
	LISTS("L1/mixed", 32, L1, MIXED), LISTS("L2/mixed", 32, L2, MIXED));

FCPY_GROUP(lists_long, NULL, "lists of 32 copies of 1500 B and 4 KiB, in the cache",
	LISTS("L1", 32, L1, PACKETS_AND_PAGES), LISTS("L2", 32, L2, PACKETS_AND_PAGES));

FCPY_GROUP(lists_uncached, NULL, "lists of 32 copies, out of the cache",
	LISTS("memory", 32, FCPY_FAR, ALL), LISTS("memory/mixed", 32, FCPY_FAR, MIXED));

FCPY_GROUP(lists_few, NULL, "lists of 2 and 4 copies, in the cache",
	LISTS("L1", 2, L1, ALL), LISTS("L1/mixed", 2, L1, MIXED),
	LISTS("L1", 4, L1, ALL), LISTS("L1/mixed", 4, L1, MIXED));

/* As on a screen that is 1920 pixels wide */
#define ROWS	64
#define PITCH	7680

#define EACH_ROW(fn) ({								\
	for (size_t at = 0; at < ROWS * PITCH; at += PITCH)			\
		fn(arg.dst + at, arg.src + at, arg.n);				\
	0;									\
})

FCPY_LOOPS_LIBC(rect_loops, EACH_ROW(fcpy_kernel_memcpy), EACH_ROW(fcpy_libc_memcpy),
		(fastcopy_copy_rect(arg.dst, PITCH, arg.src, PITCH, arg.n, ROWS, 0), 0));

/* Each rectangle starts at some pixel of its screen. */
static int prepare_rect(struct fcpy_work *work)
{
	size_t screen = fcpy_apart(ROWS * PITCH);
	u8 *region = fcpy_work_alloc_output(work, 2 * screen);

	if (!region)
		return -ENOMEM;
	work->args.src = region + 4 * 25;
	work->args.dst = region + screen + 4 * 42;
	work->calls = ROWS;
	work->bytes = ROWS * work->size;
	return 0;
}

FCPY_GROUP(rects, NULL, "rectangles of 64 rows of 32 B to 1 KiB, at a pitch of 7680",
	{ "Rect", rect_loops, prepare_rect, FCPY_AT(32, 64, 128, 256, 512, FCPY_KIB(1)) });
