// SPDX-License-Identifier: GPL-2.0-only
/*
 * Patterns, and streams of pieces.
 *
 * Between pieces a stream knows only how much of the needle its last bytes spell,
 * as the Knuth-Morris-Pratt automaton does. That automaton runs at the seams, for
 * as long as a match might straddle one. The engine searches the rest.
 */

#include <linux/minmax.h>
#include <linux/slab.h>

#include "backend.h"
#include "observe.h"
#include "substring.h"

/* With a border, a byte and its case for each byte of the needle */
#define PATTERN_SIZE(m)	(sizeof(struct fastcopy_pattern) + (m) * (sizeof(u16) + 2))

static_assert(PATTERN_SIZE(128) <= 4096, "the pattern of an iptables rule fits a page");

static bool is_letter(u8 byte)
{
	return (byte | FCPY_CASE_BIT) >= 'a' && (byte | FCPY_CASE_BIT) <= 'z';
}

/* How much of the needle is spelt by @held bytes of it, and then @byte */
static __always_inline size_t step(const struct fastcopy_pattern *pattern, size_t held, u8 byte)
{
	const struct fcpy_needle *needle = &pattern->needle;

	if (needle->folds && is_letter(byte))
		byte |= FCPY_CASE_BIT;
	for (;; held = pattern->borders[held - 1]) {
		fcpy_note(FCPY_EVENT_STEPS, 1);
		if (byte == needle->bytes[held])
			return held + 1;
		if (!held)
			return 0;
	}
}

struct fastcopy_pattern *FCPY_ENTRY(pattern_alloc)(const void *needle, size_t m,
						   unsigned int flags, gfp_t gfp)
{
	struct fastcopy_pattern *pattern;
	u8 *bytes, *folds;

	if (!m || flags & ~FASTCOPY_IGNORE_CASE)
		return ERR_PTR(-EINVAL);
	if (m > FASTCOPY_PATTERN_MAX)
		return ERR_PTR(-E2BIG);
	pattern = kzalloc(PATTERN_SIZE(m), gfp);
	if (!pattern)
		return ERR_PTR(-ENOMEM);

	bytes = (u8 *)(pattern->borders + m);
	folds = bytes + m;
	for (size_t i = 0; i < m; i++) {
		bytes[i] = ((const u8 *)needle)[i];
		if (flags && is_letter(bytes[i])) {
			bytes[i] |= FCPY_CASE_BIT;
			folds[i] = FCPY_CASE_BIT;
			pattern->needle.folds = folds;
		}
	}
	pattern->needle.bytes = bytes;
	pattern->needle.m = m;
	fcpy_needle_study(&pattern->needle, &pattern->grams);

	pattern->opening.keep = pattern->needle.probes.keep;
	for (unsigned int i = 0; i < ARRAY_SIZE(pattern->opening.at); i++)
		fcpy_probe_set(&pattern->opening, i, bytes, min_t(size_t, i, m - 1));
	for (size_t i = 1; i < m; i++)
		pattern->borders[i] = step(pattern, pattern->borders[i - 1], bytes[i]);
	return pattern;
}

void FCPY_ENTRY(pattern_free)(struct fastcopy_pattern *pattern)
{
	if (!IS_ERR(pattern))
		kfree(pattern);
}

/* How much of the needle ends the @n bytes at @s. @n is less than its length. */
static noinline size_t walk_tail(const struct fastcopy_pattern *pattern, const u8 *s, size_t n)
{
	size_t held = 0;

	for (size_t i = 0; i < n; i++) {
		if (!held && n - i > 8)
			i += fcpy_filter_gpr(s + i, n - i - 2, &pattern->opening);
		held = step(pattern, held, s[i]);
	}
	return held;
}

/* The same for a piece of any length, in which no match starts. Mostly it is 0. */
static __always_inline size_t tail(const struct fastcopy_pattern *pattern, const u8 *s, size_t n)
{
	const struct fcpy_grams *grams = pattern->needle.grams;
	const struct fcpy_probes *opening = &pattern->opening;
	size_t most = min(n, pattern->needle.m - 1);
	const u8 *end = s + n;
	u64 word, marks;

	if (!FCPY_USE_WORDS || n < 8)
		return walk_tail(pattern, end - most, most);

	/* Eight bytes of the needle or more would end in one of its grams. */
	if (most > 8 &&
	    (!grams || pattern->needle.m > grams->stride + 7 || fcpy_gram_rank(grams, end)))
		return walk_tail(pattern, end - most, most);

	/* Fewer would start in the last word, with as much of the opening as fits. */
	word = fastcopy_get_le64(end - 8);
	marks = fcpy_zero_marks(((word ^ opening->byte[0]) | (word ^ opening->byte[1]) >> 8 |
				 (word ^ opening->byte[2]) >> 16) & opening->keep);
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

s64 FCPY_ENTRY(stream_find)(struct fastcopy_stream *stream, const void *s, size_t n)
{
	const struct fastcopy_pattern *pattern = stream->pattern;
	size_t held = stream->held, i = 0;
	const u8 *piece = s, *match;

	/* While what is held began in an earlier piece */
	for (; unlikely(held > i) && i < n; i++) {
		held = step(pattern, held, piece[i]);
		if (held == pattern->needle.m)
			return matched(stream, i + 1);
	}
	if (likely(i < n)) {
		i -= held;
		match = FCPY_ENTRY(find)(pattern, piece + i, n - i);
		if (match)
			return matched(stream, match - piece + pattern->needle.m);
		held = tail(pattern, piece + i, n - i);
	}
	stream->offset += n;
	stream->held = held;
	return -1;
}
