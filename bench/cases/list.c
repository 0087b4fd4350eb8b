// SPDX-License-Identifier: GPL-2.0-only
/* Lists and rectangles of copies, against a loop of memcpy(). A time is that of one copy. */
#include "batches.h"

FCPY_LOOPS_LIBC(list_loops, FCPY_LOOP_OF(fcpy_kernel_memcpy, arg.m),
		FCPY_LOOP_OF(fcpy_libc_memcpy, arg.m),
		FCPY_LIST_OF(fcpy_batches(work)->list, arg.m, 0));

#define PAIR ({						\
	struct fastcopy_copy pair[2];			\
							\
	FCPY_LIST_OF(pair, 2, 0);			\
})

/* Both sides know that there are two, as where a ring wraps. */
FCPY_LOOPS_LIBC(pair_loops, FCPY_LOOP_OF(fcpy_kernel_memcpy, 2), FCPY_LOOP_OF(fcpy_libc_memcpy, 2),
		PAIR);

#define SHORT	FCPY_AT(64, 128, 256, 512)
#define PACKETS_AND_PAGES	FCPY_AT(1500, FCPY_KIB(4))
#define ALL	FCPY_AT(64, 128, 256, 512, 1500, FCPY_KIB(4))
#define MIXED	.sizes = NULL

/* Both ranges lie in @room bytes each. The further arguments give the sizes. */
#define SERIES(name, loops, count, room, ...)					\
	{ name, loops, fcpy_prepare_lists, __VA_ARGS__,				\
	  .data = &(const struct fcpy_lists){ count, room, room, .align = 1 } }

#define LISTS(name, count, room, ...) \
	SERIES("List" #count "/" name, list_loops, count, room, __VA_ARGS__)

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

#define APPENDED(name, room)							\
	{ "Append32/" name, list_loops, fcpy_prepare_lists,			\
	  FCPY_AT(24, 100, 512, 1500, FCPY_KIB(4)),				\
	  .data = &(const struct fcpy_lists){ 32, .src_room = room, .align = 1, .appended = true } }

FCPY_GROUP(lists_appended, NULL, "lists of 32 copies that fill uncached memory from end to end",
	APPENDED("cached", L1), APPENDED("uncached", FCPY_FAR));

FCPY_GROUP(lists_few, NULL, "lists of 2 and 4 copies, in the cache",
	SERIES("List2/L1", pair_loops, 2, L1, ALL), SERIES("List2/L1/mixed", pair_loops, 2, L1, MIXED),
	LISTS("variable", 2, L1, FCPY_AT(64, 256, 1500)), LISTS("variable/mixed", 2, L1, MIXED),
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

/* Rows that touch on both sides are one copy, and the rival makes them so. A time is that of all. */
FCPY_LOOPS_LIBC(whole_loops, fcpy_kernel_memcpy(arg.dst, arg.src, arg.n * arg.m) != arg.dst,
		fcpy_libc_memcpy(arg.dst, arg.src, arg.n * arg.m) != arg.dst,
		(fastcopy_copy_rect(arg.dst, arg.n, arg.src, arg.n, arg.n, arg.m, 0), 0));

static int prepare_whole(struct fcpy_work *work)
{
	size_t image = fcpy_apart(ROWS * work->size + FCPY_MARGIN);
	u8 *region = fcpy_work_alloc_output(work, 2 * image);

	if (!region)
		return -ENOMEM;
	work->args.src = region;
	work->args.dst = region + image;
	work->args.m = ROWS;
	work->bytes = ROWS * work->size;
	return 0;
}

FCPY_GROUP(rects_whole, NULL, "rectangles of 64 rows that touch, against one memcpy",
	{ "RectWhole", whole_loops, prepare_whole, FCPY_AT(32, 176, 1920) });
