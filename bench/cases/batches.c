// SPDX-License-Identifier: GPL-2.0-only
/* Drawing batches of copies. */
#include "batches.h"

#define PACKET_MIN	64
#define PACKET_MAX	1500

/*
 * A power of two. Random sizes must be too many for a branch predictor, and places
 * out of the cache too many for the cache. The others are few, so that the pieces
 * themselves stay in it.
 */
static size_t pieces_needed(const struct fcpy_lists *lists, size_t size)
{
	if (lists->dst_room == FCPY_FAR || lists->src_room == FCPY_FAR)
		return 1 << (size >= FCPY_KIB(4) ? 16 : 20);
	return size ? 256 : 1 << 17;
}

/*
 * Lays the @count pieces of a batch end to end, and returns their length. Packets
 * come in pairs of one sum, so that all batches are equally long.
 */
static size_t append(struct fcpy_piece *batch, size_t count, bool packets, u64 *seed)
{
	size_t at = 0;

	for (size_t i = 0; i < count; i++) {
		if (packets && i < count / 2)
			batch[i].n = PACKET_MIN + (u32)fcpy_random(seed) % (PACKET_MAX - PACKET_MIN + 1);
		else if (packets)
			batch[i].n = PACKET_MIN + PACKET_MAX - batch[i - count / 2].n;
		batch[i].to = at;
		at += batch[i].n;
	}
	return at;
}

int fcpy_prepare_lists(struct fcpy_work *work)
{
	const struct fcpy_lists *lists = work->series->data;
	size_t total = pieces_needed(lists, work->size), reach = work->size ?: FCPY_KIB(8);
	size_t dst_size = fcpy_apart(lists->appended ? FCPY_FAR + lists->count * reach :
						       lists->dst_room + reach);
	u8 *region = fcpy_work_alloc(work, dst_size + lists->src_room + reach + FCPY_MARGIN);
	struct fcpy_piece *pieces = fcpy_work_alloc(work, total * sizeof(*pieces));
	struct fcpy_batches *batches = fcpy_work_alloc(work, sizeof(*batches));
	size_t bytes = 0;
	u64 seed = 1;

	if (!region || !pieces || !batches)
		return -ENOMEM;
	for (struct fcpy_piece *piece = pieces; piece < pieces + total; piece++) {
		u64 bits = fcpy_random(&seed);

		if (!lists->appended)
			piece->to = round_down((u32)bits % lists->dst_room, lists->align);
		piece->from = round_down((u32)(bits >> 32) % lists->src_room, lists->align);
		piece->n = work->size ?: fcpy_random_copy_size(fcpy_random(&seed));
		bytes += piece->n;
	}
	for (size_t i = 0; lists->appended && i < total; i += lists->count)
		batches->stride = append(pieces + i, lists->count, !work->size, &seed);

	work->cursor = &batches->turn;
	work->args = (struct fcpy_args){ region, region + dst_size, pieces, total, lists->count };
	work->calls = lists->count;
	work->bytes = batches->stride ?: bytes / (total / lists->count);

	/* The check sees all of a small region, and of a large one the first copy or batch. */
	work->output = region;
	work->output_size = round_up(dst_size + lists->src_room + reach, sizeof(u64));
	if (dst_size > FCPY_FAR) {
		pieces[0].to = 0;
		work->output_size = round_up((batches->stride ?: pieces[0].n) + FCPY_MARGIN, sizeof(u64));
		/* One call's luck with the memory varies far more than that of many. */
		work->batch = max_t(size_t, 1, min_t(size_t, 256, FCPY_MIB(1) / reach) / lists->count);
	}
	return 0;
}
