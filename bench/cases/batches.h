/* SPDX-License-Identifier: GPL-2.0-only */
/* Lists of copies at random places, for the cases of lists and of nocache calls. */
#ifndef _FCPY_BENCH_CASES_BATCHES_H
#define _FCPY_BENCH_CASES_BATCHES_H

#include "shared.h"

/* More than any cache that one core can use */
#define FCPY_FAR	FCPY_MIB(128)

/**
 * struct fcpy_lists - the data of a series of lists
 * @count: copies in a list
 * @dst_room: each destination starts at random within so many bytes
 * @src_room: and each source
 * @align: at a multiple of this
 */
struct fcpy_lists {
	size_t count;
	size_t dst_room, src_room;
	size_t align;
};

/* Draws many lists, with copies of the case's size, or of random sizes if it has none. */
int fcpy_prepare_lists(struct fcpy_work *work);

/*
 * The next list, of .m entries. All columns share the turn, so that none finds
 * in the cache what another has just brought there.
 */
static __always_inline const struct fastcopy_copy *fcpy_next_list(const struct fcpy_work *work)
{
	const struct fastcopy_copy *entries = work->args.other;

	return entries + ((*work->cursor)++ * work->args.m & (work->args.n - 1));
}

#endif /* _FCPY_BENCH_CASES_BATCHES_H */
