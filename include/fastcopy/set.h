/* SPDX-License-Identifier: GPL-2.0-only */
/* Many needles in one pass. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_SET_H
#define _FASTCOPY_SET_H

#include <fastcopy/pattern.h>
#include <fastcopy/types.h>

/**
 * DOC: The order of matches
 *
 * Matches come in the order of their ends, and the longest first among those that
 * end together. Of equal needles only the first is reported.
 */

/* The most needles in a set, and the most bytes in all of them together */
#define FASTCOPY_SET_MAX	(1U << 20)
#define FASTCOPY_SET_BYTES_MAX	(60U << 20)

struct fastcopy_set;

/**
 * struct fastcopy_needle - one needle of a set
 * @bytes: what to look for
 * @len: number of bytes, at least 1
 */
struct fastcopy_needle {
	const void *bytes;
	size_t len;
};

/**
 * struct fastcopy_match - where a needle of a set was found
 * @start: the offset of its first byte
 * @end: the offset just past its last
 * @needle: its index among those that the set was made from
 */
struct fastcopy_match {
	u64 start, end;
	u32 needle;
};

/**
 * fastcopy_set_alloc() - prepare needles for searching in one pass
 * @needles: what to look for; the set keeps no pointer to them or their bytes
 * @count: number of entries in @needles
 * @flags: 0 or FASTCOPY_IGNORE_CASE
 *
 * A set never changes, so any number of CPUs may use it without a lock. Its memory is
 * charged to the caller's cgroup; to make one of FASTCOPY_SET_BYTES_MAX may take 1.4 GB.
 *
 * Context: Process context. May sleep.
 * Return: the set, or an ERR_PTR(): -EINVAL if there is no needle, one is empty or a
 * flag is unknown; -E2BIG past FASTCOPY_SET_MAX or FASTCOPY_SET_BYTES_MAX; or -ENOMEM.
 */
struct fastcopy_set *fastcopy_set_alloc(const struct fastcopy_needle *needles, size_t count,
					unsigned int flags);

/**
 * fastcopy_set_free() - free a set
 * @set: what fastcopy_set_alloc() returned, even an error; or NULL
 *
 * Context: wherever kvfree() may be called.
 */
void fastcopy_set_free(struct fastcopy_set *set);

/**
 * fastcopy_set_find() - find the first match of any needle
 * @set: what to look for
 * @s: range to search
 * @n: number of bytes in @s
 * @match: receives the match, with offsets from @s; unchanged if there is none
 *
 * It takes time in proportion to where the match ends.
 *
 * Return: whether there is a match.
 */
bool fastcopy_set_find(const struct fastcopy_set *set, const void *s, size_t n,
		       struct fastcopy_match *match);

/*
 * A search with a set through data that comes in pieces. It holds no pointer into
 * them, may be copied, and needs no cleaning up. Its fields are private.
 */
struct fastcopy_set_stream {
	const struct fastcopy_set *set;
	u64 offset;	/* bytes taken so far */
	u32 state;	/* of the automaton, or the last bytes, from which it follows */
	u32 next;	/* 0, or another match that ends there */
	bool dense;	/* the last match came soon after the call began */
};

/**
 * fastcopy_set_stream_init() - start a stream at offset 0
 * @stream: the stream
 * @set: what to look for; it must last as long as the stream is used
 */
static inline void fastcopy_set_stream_init(struct fastcopy_set_stream *stream,
					    const struct fastcopy_set *set)
{
	stream->set = set;
	stream->offset = 0;
	stream->state = 0;
	stream->next = 0;
	stream->dense = false;
}

/**
 * fastcopy_set_stream_find() - search the next piece of a stream
 * @stream: the stream
 * @s: the piece
 * @n: number of bytes in @s; it may be 0
 * @match: receives the match, with offsets from the stream's start
 *
 * A stream gives every match, overlapping or not. After each it stands at
 * @match->end. Feed it the rest of the piece for the next, even if that is empty.
 *
 * Return: whether there is a match. If not, the stream has taken the whole piece.
 */
bool fastcopy_set_stream_find(struct fastcopy_set_stream *stream, const void *s, size_t n,
			      struct fastcopy_match *match);

#endif /* _FASTCOPY_SET_H */
