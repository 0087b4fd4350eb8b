/* SPDX-License-Identifier: GPL-2.0-only */
/* Patterns and streams against a naive search, for the suites and the fuzzer. */
#ifndef _FCPY_PATTERN_REFERENCE_H
#define _FCPY_PATTERN_REFERENCE_H

#include "subject.h"

/**
 * struct fcpy_quest - a needle and the data in which to look for it
 * @pattern: made from the next three
 * @needle: the needle
 * @m: its length
 * @flags: the pattern's
 * @data: the data
 * @n: its length
 * @room: memory between two unmapped pages, through which each piece passes
 * @room_size: at least @n
 */
struct fcpy_quest {
	struct fastcopy_pattern *pattern;
	const u8 *needle;
	size_t m;
	unsigned int flags;
	const u8 *data;
	size_t n;
	u8 *room;
	size_t room_size;
};

/* These read only the needle, the flags and the data. The first gives -1 for no match. */
s64 fcpy_naive_find(const struct fcpy_quest *quest, size_t from);
size_t fcpy_naive_count(const struct fcpy_quest *quest);

/* Each returns NULL, or what was wrong. This checks the routines that take one range. */
const char *fcpy_whole_fault(const struct fcpy_quest *quest);

/* Every match of a stream, in pieces of these @count lengths and then the rest. */
const char *fcpy_stream_fault(const struct fcpy_quest *quest, const size_t *lengths,
			      size_t count);

#endif /* _FCPY_PATTERN_REFERENCE_H */
