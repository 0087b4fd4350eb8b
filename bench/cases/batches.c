// SPDX-License-Identifier: GPL-2.0-only
/* Drawing lists of copies. */
#include "batches.h"

/*
 * A power of two. Random sizes must be too many for a branch predictor, and places
 * out of the cache too many for the cache. The others are few, so that the entries
 * themselves stay in it.
 */
static size_t entries_needed(const struct fcpy_lists *lists, size_t size)
{
	if (lists->dst_room == FCPY_FAR)
		return 1 << (size >= FCPY_KIB(4) ? 16 : 20);
	return size ? 256 : 1 << 17;
}

int fcpy_prepare_lists(struct fcpy_work *work)
{
	const struct fcpy_lists *lists = work->series->data;
	size_t total = entries_needed(lists, work->size), reach = work->size ?: FCPY_KIB(8);
	size_t dst_size = fcpy_apart(lists->dst_room + reach), bytes = 0;
	u8 *region = fcpy_work_alloc(work, dst_size + lists->src_room + reach + FCPY_MARGIN);
	struct fastcopy_copy *entries = fcpy_work_alloc(work, total * sizeof(*entries));
	u64 seed = 1;

	work->cursor = fcpy_work_alloc(work, sizeof(u64));
	if (!region || !entries || !work->cursor)
		return -ENOMEM;
	for (struct fastcopy_copy *copy = entries; copy < entries + total; copy++) {
		u64 bits = fcpy_random(&seed);

		copy->dst = region + round_down((u32)bits % lists->dst_room, lists->align);
		copy->src = region + round_down(dst_size, lists->align) +
			    round_down((bits >> 32) % lists->src_room, lists->align);
		copy->n = work->size ?: fcpy_random_copy_size(fcpy_random(&seed));
		bytes += copy->n;
	}

	/* The check sees all of a small region, and of a large one the first copy. */
	work->output = region;
	work->output_size = round_up(dst_size + lists->src_room + reach, sizeof(u64));
	if (lists->dst_room == FCPY_FAR) {
		entries[0].dst = region;
		work->output_size = round_up(entries[0].n + FCPY_MARGIN, sizeof(u64));
		/* One call's luck with the memory varies far more than that of many. */
		work->batch = max_t(size_t, 1, min_t(size_t, 256, FCPY_MIB(1) / reach) / lists->count);
	}
	work->args.other = entries;
	work->args.n = total;
	work->args.m = lists->count;
	work->calls = lists->count;
	work->bytes = bytes / (total / lists->count);
	return 0;
}
