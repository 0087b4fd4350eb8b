// SPDX-License-Identifier: GPL-2.0-only
/* Sets and their streams against a naive search, for the suites and the fuzzer. */
#include "set_reference.h"

#include <linux/minmax.h>
#include <linux/string.h>

static u8 fold(const struct fcpy_set_quest *quest, u8 byte)
{
	return quest->flags && byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool ends_at(const struct fcpy_set_quest *quest, const struct fastcopy_needle *needle,
		    size_t end)
{
	const u8 *bytes = needle->bytes;

	for (size_t i = needle->len; i; i--, end--)
		if (!end || fold(quest, quest->data[end - 1]) != fold(quest, bytes[i - 1]))
			return false;
	return true;
}

/* Replaces @match, which starts as zeros, by the next. Its end is past the data if there is none. */
static void naive_next(const struct fcpy_set_quest *quest, struct fastcopy_match *match)
{
	size_t below = match->end - match->start;

	for (; match->end <= quest->n; match->end++, below = ~(size_t)0) {
		size_t longest = 0;

		for (size_t i = 0; i < quest->count; i++) {
			size_t len = quest->needles[i].len;

			if (len > longest && len < below && ends_at(quest, &quest->needles[i], match->end)) {
				longest = len;
				match->needle = i;
			}
		}
		match->start = match->end - longest;
		if (longest)
			return;
	}
}

static bool same(const struct fastcopy_match *a, const struct fastcopy_match *b)
{
	return a->start == b->start && a->end == b->end && a->needle == b->needle;
}

static const u8 *place(const struct fcpy_set_quest *quest, size_t from, size_t len, bool at_end)
{
	return memcpy(quest->room + (at_end ? quest->room_size - len : 0), quest->data + from, len);
}

const char *fcpy_set_find_fault(const struct fcpy_set_quest *quest)
{
	struct fastcopy_match wanted = {}, untouched = { 1, 2, 3 };

	naive_next(quest, &wanted);
	for (int at_end = 0; at_end < 2; at_end++) {
		struct fastcopy_match got = untouched;
		bool found = fastcopy_set_find(quest->set, place(quest, 0, quest->n, at_end), quest->n,
					       &got);

		if (found != (wanted.end <= quest->n) || !same(&got, found ? &wanted : &untouched))
			return "the first match is wrong";
	}
	return NULL;
}

/* Two streams go side by side: one gets each piece at the room's start, and one at its end. */
const char *fcpy_set_stream_fault(const struct fcpy_set_quest *quest, const size_t *lengths,
				  size_t count)
{
	struct fastcopy_match wanted = {}, got;
	struct fastcopy_set_stream streams[2];
	size_t from = 0;

	fastcopy_set_stream_init(&streams[0], quest->set);
	streams[1] = streams[0];
	naive_next(quest, &wanted);
	for (size_t i = 0; i <= count; i++) {
		size_t end = i < count ? min(from + lengths[i], quest->n) : quest->n;
		bool more;

		do {
			more = wanted.end <= end;
			for (int at_end = 0; at_end < 2; at_end++) {
				const u8 *s = place(quest, from, end - from, at_end);

				if (fastcopy_set_stream_find(&streams[at_end], s, end - from, &got) != more)
					return more ? "a match is missed" : "a match is made up";
				if (more && !same(&got, &wanted))
					return "a match is wrong, or out of order";
			}
			from = more ? wanted.end : end;
			if (more)
				naive_next(quest, &wanted);
		} while (more);
	}
	return NULL;
}
