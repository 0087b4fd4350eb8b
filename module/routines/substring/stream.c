// SPDX-License-Identifier: GPL-2.0-only
/*
 * A pattern in data that comes in pieces.
 *
 * Between pieces a stream knows only how much of the needle its last bytes spell,
 * as the Knuth-Morris-Pratt automaton does. That automaton runs where two pieces
 * meet, for as long as a match might span both. The rest is searched as by fastcopy_find().
 */

#include "first.h"

/* The automaton takes a shorter piece in less time than a search needs to start. */
#define SEARCH_FROM	8

/*
 * How @word differs from byte @i of the needle. The case bit may differ only where the
 * bit above it is set, as in a letter: else a blank would match zeros.
 */
static __always_inline u64 opening_diff(const struct fastcopy_pattern *pattern, unsigned int i,
					u64 word)
{
	u64 byte = pattern->opening[i];

	return (word ^ byte) & (pattern->needle.probes.keep | ~(byte >> 1));
}

/*
 * Marks the bytes of @word, as fcpy_zero_marks() does, at which the needle's opening
 * may start. At the last two, only as much of it must be there as fits.
 */
static __always_inline u64 opening_marks(const struct fastcopy_pattern *pattern, u64 word)
{
	return fcpy_zero_marks(opening_diff(pattern, 0, word) | opening_diff(pattern, 1, word) >> 8 |
			       opening_diff(pattern, 2, word) >> 16);
}

/* The piece has no match, and ends with @held bytes of the needle. */
static __always_inline s64 hold(struct fastcopy_stream *stream, size_t held)
{
	stream->held = held;
	return -1;
}

/*
 * Holds as much of the needle as ends the @n bytes at @s, whose first @held are known
 * to spell it. @n is less than its length.
 */
static noinline s64 walk_tail(struct fastcopy_stream *stream, const u8 *s, size_t n, size_t held)
{
	const struct fastcopy_pattern *pattern = stream->pattern;
	size_t i = held, before;

	while (i < n) {
		if (FCPY_USE_WORDS && !held && n - i >= 8) {
			u64 marks = opening_marks(pattern, fastcopy_get_le64(s + i));

			if (!marks) {
				i += 8;
				continue;
			}
			/* Take as much of the needle as is there by words. */
			i += fcpy_first_byte(marks);
			held = fcpy_mismatch(&pattern->needle, s + i, 0, n - i);
			fcpy_note(FCPY_EVENT_STEPS, held);
			i += held;
			if (i == n)
				break;
		}
		before = held;
		held = fcpy_pattern_step(pattern, held, s[i++]);
		/* The rest of a run of this byte would change nothing either. */
		if (held && held == before)
			i += fcpy_common_prefix(s + i, s + i - 1, n - i);
	}
	return hold(stream, held);
}

/* The same for a piece of any length, in which no match starts. Mostly it holds nothing. */
static __always_inline s64 hold_tail(struct fastcopy_stream *stream, const u8 *s, size_t n)
{
	const struct fastcopy_pattern *pattern = stream->pattern;
	const struct fcpy_needle *needle = &pattern->needle;
	const struct fcpy_grams *grams = needle->grams;
	size_t most = min(n, needle->m - 1), rank, held;
	const u8 *end = s + n;
	u64 marks;

	if (!FCPY_USE_WORDS || n < 8)
		return walk_tail(stream, end - most, most, 0);

	/* Eight bytes of the needle or more would end in one of its grams. */
	if (most > 8) {
		if (!grams || needle->m > grams->stride + 7)
			return walk_tail(stream, end - most, most, 0);
		rank = fcpy_gram_rank(grams, end);
		if (rank) {
			/* No more can be held than ends with the last such gram. Try that first. */
			most = min(most, needle->m - grams->stride + rank);
			held = fcpy_mismatch(needle, end - most, 0, most);
			fcpy_note(FCPY_EVENT_STEPS, held);
			if (held == most)
				return hold(stream, held);
			return walk_tail(stream, end - most, most, held);
		}
	}

	/* Fewer would start in the last word. */
	marks = opening_marks(pattern, fastcopy_get_le64(end - 8));
	if (likely(!marks))
		return hold(stream, 0);
	most = min(most, 8 - fcpy_first_byte(marks));
	return walk_tail(stream, end - most, most, 0);
}

/* The match ends after @taken more bytes. */
static __always_inline s64 matched(struct fastcopy_stream *stream, size_t taken)
{
	stream->offset += taken;
	stream->held = 0;
	return stream->offset - stream->pattern->needle.m;
}

/* The stream stands at @s, and @match is the first in the @n bytes from there, or NULL. */
static __always_inline s64 finish(struct fastcopy_stream *stream, const u8 *s, size_t n,
				  const u8 *match)
{
	if (match)
		return matched(stream, match - s + stream->pattern->needle.m);
	stream->offset += n;
	return hold_tail(stream, s, n);
}

static noinline s64 search_in_section(struct fastcopy_stream *stream, const u8 *s, size_t n,
				      size_t threshold)
{
	return finish(stream, s, n,
		      fcpy_find_first(&stream->pattern->needle, s, n, 0, true, threshold));
}

/* The stream stands at @s, and no match that is not yet found starts before there. */
static noinline s64 search(struct fastcopy_stream *stream, const u8 *s, size_t n)
{
	const struct fcpy_needle *needle = &stream->pattern->needle;
	const u8 *match = NULL;

	if (likely(needle->m <= n)) {
		size_t threshold = fcpy_search_threshold(needle->grams, n - needle->m + 1);

		if (threshold)
			return search_in_section(stream, s, n, threshold);
		match = fcpy_find_first(needle, s, n, 0, false, 0);
	}
	return finish(stream, s, n, match);
}

static noinline s64 step_through(struct fastcopy_stream *stream, const u8 *piece, size_t n)
{
	const struct fastcopy_pattern *pattern = stream->pattern;
	size_t held = stream->held;

	for (size_t i = 0; i < n; i++) {
		/* The automaton must go on while what it holds began in an earlier piece. */
		if (n >= SEARCH_FROM && held <= i) {
			stream->offset += i - held;
			return search(stream, piece + i - held, n - i + held);
		}
		held = fcpy_pattern_step(pattern, held, piece[i]);
		if (held == pattern->needle.m)
			return matched(stream, i + 1);
	}
	stream->offset += n;
	return hold(stream, held);
}

s64 FCPY_ENTRY(stream_find)(struct fastcopy_stream *stream, const void *s, size_t n)
{
	return stream->held || n < SEARCH_FROM ? step_through(stream, s, n) : search(stream, s, n);
}
