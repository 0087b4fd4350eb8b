// SPDX-License-Identifier: GPL-2.0-only
/*
 * A pattern in data that comes in pieces.
 *
 * Between pieces a stream knows only how much of the needle its last bytes spell,
 * as the Knuth-Morris-Pratt automaton does. That automaton runs where two pieces
 * meet, for as long as a match might span both. fastcopy_find() searches the rest.
 */

#include <linux/minmax.h>

#include "backend.h"
#include "engine.h"

/* The automaton takes a shorter piece in less time than a search needs to start. */
#define SEARCH_FROM	8

/*
 * Marks the bytes of @word, as fcpy_zero_marks() does, at which the needle's opening
 * starts. At the last two, only as much of it must be there as fits.
 */
static __always_inline u64 opening_marks(const struct fcpy_opening *opening, u64 word)
{
	return fcpy_zero_marks(((word | opening->fold[0]) ^ opening->byte[0]) |
			       ((word | opening->fold[1]) ^ opening->byte[1]) >> 8 |
			       ((word | opening->fold[2]) ^ opening->byte[2]) >> 16);
}

/* How much of the needle ends the @n bytes at @s. @n is less than its length. */
static noinline size_t walk_tail(const struct fastcopy_pattern *pattern, const u8 *s, size_t n)
{
	size_t held = 0, i = 0;

	while (i < n) {
		if (FCPY_USE_WORDS && !held && n - i >= 8) {
			u64 marks = opening_marks(&pattern->opening, fastcopy_get_le64(s + i));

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
		held = fcpy_pattern_step(pattern, held, s[i++]);
	}
	return held;
}

/* The same for a piece of any length, in which no match starts. Mostly it is 0. */
static __always_inline size_t tail(const struct fastcopy_pattern *pattern, const u8 *s, size_t n)
{
	const struct fcpy_grams *grams = pattern->needle.grams;
	size_t most = min(n, pattern->needle.m - 1);
	const u8 *end = s + n;
	u64 marks;

	if (!FCPY_USE_WORDS || n < 8)
		return walk_tail(pattern, end - most, most);

	/* Eight bytes of the needle or more would end in one of its grams. */
	if (most > 8 &&
	    (!grams || pattern->needle.m > grams->stride + 7 || fcpy_gram_rank(grams, end)))
		return walk_tail(pattern, end - most, most);

	/* Fewer would start in the last word. */
	marks = opening_marks(&pattern->opening, fastcopy_get_le64(end - 8));
	if (likely(!marks))
		return 0;
	most = min(most, 8 - fcpy_first_byte(marks));
	return walk_tail(pattern, end - most, most);
}

/* The match ends after @taken bytes of this piece. */
static __always_inline s64 matched(struct fastcopy_stream *stream, size_t taken)
{
	stream->offset += taken;
	stream->held = 0;
	return stream->offset - stream->pattern->needle.m;
}

/* The piece has @n bytes, and no match that is not yet found starts before @from. */
static noinline s64 search_rest(struct fastcopy_stream *stream, const u8 *piece, size_t n,
				size_t from)
{
	const struct fastcopy_pattern *pattern = stream->pattern;
	const u8 *match = FCPY_ENTRY(find)(pattern, piece + from, n - from);

	if (match)
		return matched(stream, match - piece + pattern->needle.m);
	stream->offset += n;
	stream->held = tail(pattern, piece + from, n - from);
	return -1;
}

static noinline s64 step_through(struct fastcopy_stream *stream, const u8 *piece, size_t n)
{
	const struct fastcopy_pattern *pattern = stream->pattern;
	size_t held = stream->held;

	for (size_t i = 0; i < n; i++) {
		/* The automaton must go on while what it holds began in an earlier piece. */
		if (n >= SEARCH_FROM && held <= i)
			return search_rest(stream, piece, n, i - held);
		held = fcpy_pattern_step(pattern, held, piece[i]);
		if (held == pattern->needle.m)
			return matched(stream, i + 1);
	}
	stream->offset += n;
	stream->held = held;
	return -1;
}

s64 FCPY_ENTRY(stream_find)(struct fastcopy_stream *stream, const void *s, size_t n)
{
	const struct fcpy_opening *opening = &stream->pattern->opening;

	if (stream->held)
		return step_through(stream, s, n);
	if (n >= SEARCH_FROM)
		return search_rest(stream, s, n, 0);

	/* Most tiny pieces lack the needle's first byte. This loop needs no stack frame. */
	for (size_t i = 0; i < n; i++)
		if ((u8)(((const u8 *)s)[i] | opening->fold[0]) == (u8)opening->byte[0])
			return step_through(stream, s, n);
	stream->offset += n;
	return -1;
}
