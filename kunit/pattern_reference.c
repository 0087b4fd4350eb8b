// SPDX-License-Identifier: GPL-2.0-only
/* Patterns and streams against a naive search, for the suites and the fuzzer. */
#include "pattern_reference.h"

#include <linux/minmax.h>
#include <linux/string.h>

static u8 fold(const struct fcpy_quest *quest, u8 byte)
{
	return quest->flags && byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

s64 fcpy_naive_find(const struct fcpy_quest *quest, size_t from)
{
	for (; from + quest->m <= quest->n; from++) {
		size_t i = 0;

		while (i < quest->m &&
		       fold(quest, quest->data[from + i]) == fold(quest, quest->needle[i]))
			i++;
		if (i == quest->m)
			return from;
	}
	return -1;
}

size_t fcpy_naive_count(const struct fcpy_quest *quest)
{
	size_t total = 0;

	/* An empty needle matches at every place. */
	for (s64 at = 0; (at = fcpy_naive_find(quest, at)) >= 0; at += quest->m ?: 1)
		total++;
	return total;
}

static const u8 *place(const struct fcpy_quest *quest, size_t from, size_t len, bool at_end)
{
	return memcpy(quest->room + (at_end ? quest->room_size - len : 0), quest->data + from, len);
}

const char *fcpy_whole_fault(const struct fcpy_quest *quest)
{
	s64 first = fcpy_naive_find(quest, 0);
	size_t total = fcpy_naive_count(quest);

	for (int at_end = 0; at_end < 2; at_end++) {
		const u8 *s = place(quest, 0, quest->n, at_end);
		const u8 *match = first < 0 ? NULL : s + first;

		if (fastcopy_find(quest->pattern, s, quest->n) != match)
			return "find is wrong";
		if (quest->flags)
			continue;
		if (fastcopy_memmem(s, quest->n, quest->needle, quest->m) != match)
			return "memmem is wrong";
		if (fastcopy_count(s, quest->n, quest->needle, quest->m) != total)
			return "count is wrong";
	}
	return NULL;
}

/* The longest start of the needle, short of all, that ends the data from @from to @end */
static size_t naive_pending(const struct fcpy_quest *quest, size_t from, size_t end)
{
	for (size_t len = min(quest->m - 1, end - from); len; len--) {
		size_t i = 0;

		while (i < len &&
		       fold(quest, quest->data[end - len + i]) == fold(quest, quest->needle[i]))
			i++;
		if (i == len)
			return len;
	}
	return 0;
}

/* A direct call decides some pieces in line. The exported function must get them right too. */
static s64 feed(struct fastcopy_stream *stream, const u8 *s, size_t n, bool direct)
{
	return direct ? fastcopy_stream_find(stream, s, n) : (fastcopy_stream_find)(stream, s, n);
}

static const char *stream_fault(const struct fcpy_quest *quest, const size_t *lengths,
				size_t count, s64 next, bool at_end, bool direct)
{
	struct fastcopy_stream stream;
	size_t from = 0, last_end = 0;

	fastcopy_stream_init(&stream, quest->pattern);
	for (size_t i = 0; i <= count; i++) {
		size_t end = i < count ? min(from + lengths[i], quest->n) : quest->n;
		const u8 *s = place(quest, from, end - from, at_end);

		while (next >= 0 && next + quest->m <= end) {
			if (feed(&stream, s, end - from, direct) != next)
				return "a match is missed or misplaced";
			s += next + quest->m - from;
			from = next + quest->m;
			last_end = from;
			next = fcpy_naive_find(quest, from);
		}
		if (feed(&stream, s, end - from, direct) != -1)
			return "a match is made up";
		if (fastcopy_stream_pending(&stream) != naive_pending(quest, last_end, end))
			return "the wrong number of bytes is pending";
		from = end;
	}
	return NULL;
}

const char *fcpy_stream_fault(const struct fcpy_quest *quest, const size_t *lengths,
			      size_t count)
{
	s64 first = fcpy_naive_find(quest, 0);

	/* Which kind of call meets which unmapped page changes with the pieces. */
	return stream_fault(quest, lengths, count, first, false, (count + quest->n) % 2) ?:
	       stream_fault(quest, lengths, count, first, true, (count + quest->n + 1) % 2);
}
