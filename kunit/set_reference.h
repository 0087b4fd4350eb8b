/* SPDX-License-Identifier: GPL-2.0-only */
/* Sets and their streams against a naive search, for the suites and the fuzzer. */
#ifndef _FCPY_SET_REFERENCE_H
#define _FCPY_SET_REFERENCE_H

#include "subject.h"

/**
 * struct fcpy_set_quest - needles, and the data in which to look for them
 * @set: made from the next three
 * @needles: the needles
 * @count: their number
 * @flags: the set's
 * @data: the data
 * @n: its length
 * @room: memory between two unmapped pages, through which each piece passes
 * @room_size: at least @n
 */
struct fcpy_set_quest {
	struct fastcopy_set *set;
	const struct fastcopy_needle *needles;
	size_t count;
	unsigned int flags;
	const u8 *data;
	size_t n;
	u8 *room;
	size_t room_size;
};

/* Each returns NULL, or what was wrong. This checks fastcopy_set_find(). */
const char *fcpy_set_find_fault(const struct fcpy_set_quest *quest);

/* Every match of a stream, in pieces of these @count lengths and then the rest */
const char *fcpy_set_stream_fault(const struct fcpy_set_quest *quest, const size_t *lengths,
				  size_t count);

#endif /* _FCPY_SET_REFERENCE_H */
