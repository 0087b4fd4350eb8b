/* SPDX-License-Identifier: GPL-2.0-only */
/* Batches of copies, for the cases of lists and of nocache calls. */
#ifndef _FCPY_BENCH_CASES_BATCHES_H
#define _FCPY_BENCH_CASES_BATCHES_H

#include "shared.h"

/* More than any cache that one core can use */
#define FCPY_FAR	FCPY_MIB(128)

#define FCPY_BATCH_MAX	64

/**
 * struct fcpy_lists - the data of a series of batches
 * @count: copies in a batch; a power of two
 * @dst_room: each destination starts at random within so many bytes
 * @src_room: and each source
 * @align: at a multiple of this
 * @appended: instead, each destination starts where the last one ended, in FCPY_FAR
 *	bytes. If the case has no size, the lengths are those of packets.
 */
struct fcpy_lists {
	size_t count;
	size_t dst_room, src_room;
	size_t align;
	bool appended;
};

/* What a caller knows of a copy before it makes it, or an entry for it: offsets, and a length */
struct fcpy_piece {
	u32 to, from, n;
};

/**
 * struct fcpy_batches - the state of a case
 * @turn: the work's cursor. All columns share it, so that none finds in the cache
 *	what another has just brought there.
 * @stride: how far the destinations move on with each turn
 * @flushcache: whether memcpy_flushcache() is the faster rival
 * @list: where fastcopy's side fills its entries in
 */
struct fcpy_batches {
	u64 turn;
	size_t stride;
	bool flushcache;
	struct fastcopy_copy list[FCPY_BATCH_MAX];
};

/* Draws many batches, with copies of the case's size, or of random sizes if it has none. */
int fcpy_prepare_lists(struct fcpy_work *work);

static __always_inline struct fcpy_batches *fcpy_batches(const struct fcpy_work *work)
{
	return (struct fcpy_batches *)work->cursor;
}

/* Takes a turn, and returns the start of its destinations. */
static __always_inline u8 *fcpy_next_place(const struct fcpy_work *work, const struct fcpy_args *arg)
{
	struct fcpy_batches *batches = fcpy_batches(work);

	return arg->dst + (size_t)batches->turn++ * batches->stride % FCPY_FAR;
}

/* In a timing loop: runs @call for the @count copies of the next batch, as "copy", number "i". */
#define FCPY_EACH_COPY(count, call) ({							\
	const struct fcpy_piece *piece = arg.other;					\
	u8 *place;									\
											\
	piece += *work->cursor * (count) & (arg.n - 1);					\
	place = fcpy_next_place(work, &arg);						\
	for (size_t i = 0; i < (count); i++, piece++) {					\
		const struct fastcopy_copy copy = {					\
			place + piece->to, arg.src + piece->from, piece->n		\
		};									\
											\
		call;									\
	}										\
	0;										\
})

#define FCPY_LOOP_OF(fn, count)	FCPY_EACH_COPY(count, fn(copy.dst, copy.src, copy.n))

/* The same as one call. A caller has to fill the entries in, so that is timed too. */
#define FCPY_LIST_OF(entries, count, flags) ({						\
	struct fastcopy_copy *list = entries;						\
											\
	FCPY_EACH_COPY(count, list[i] = copy);						\
	fastcopy_copy_list(list, count, flags);						\
	0;										\
})

#endif /* _FCPY_BENCH_CASES_BATCHES_H */
