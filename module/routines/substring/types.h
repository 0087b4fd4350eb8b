/* SPDX-License-Identifier: GPL-2.0-only */
/* The types of substring search. engine.c says how it works. */
#ifndef _FCPY_SUBSTRING_TYPES_H
#define _FCPY_SUBSTRING_TYPES_H

#include <linux/types.h>
#include <fastcopy/pattern.h>

#include "probes.h"

/* The table then takes 2 KiB. A quarter of that would hit in vain often enough to show. */
#define FCPY_GRAM_BITS	11

/**
 * struct fcpy_grams - the runs of a few bytes, or grams, that a needle contains
 * @keep: which bits of a word make the gram that ends where the word does
 * @stride: how many grams are entered, from the needle's end; at most 255
 * @gain: log2 of how much longer a range must be for a section to pay, because
 *	sampling is faster than the filter in general registers
 * @rank: by hash: 0 for none, else @stride for the last gram, down to 1
 *
 * If the gram that would end a match is not among them, no match starts there or
 * in the next @stride - 1 places. Unlike a shift from a table, a fixed stride lets
 * the CPU load many samples at once.
 */
struct fcpy_grams {
	u64 keep;
	unsigned int stride;
	unsigned int gain;
	u8 *rank;
};

/**
 * struct fcpy_needle - what a search looks for, and how
 * @bytes: the needle; in lower case if there are @folds
 * @folds: NULL, or for each byte the bit that may differ: FCPY_CASE_BIT or 0
 * @m: its length
 * @grams: NULL, or the table by which to sample
 * @probes: the filter's bytes
 */
struct fcpy_needle {
	const u8 *bytes;
	const u8 *folds;
	size_t m;
	const struct fcpy_grams *grams;
	struct fcpy_probes probes;
};

/**
 * struct fastcopy_pattern - a needle that has been studied
 * @needle: its bytes and folds follow @borders
 * @opening: for streams, to find where a match might begin: the needle's first three
 *	bytes, or its last again, each eight times over
 * @digest: for streams; see <fastcopy/pattern.h>
 * @grams: what @needle.grams may point to
 * @borders: for streams: for each i, the length of the longest prefix of the
 *	needle that ends with byte i and does not start with byte 0
 */
struct fastcopy_pattern {
	struct fcpy_needle needle;
	u64 opening[3];
	struct __fastcopy_digest digest;
	struct fcpy_grams grams;
	u16 borders[];
};

/* Without the table of grams. For each byte of the needle: a border, the byte, and perhaps its fold. */
static inline size_t fcpy_pattern_bytes(size_t m, unsigned int flags)
{
	return sizeof(struct fastcopy_pattern) + m * (sizeof(u16) + 1 + !!(flags & FASTCOPY_IGNORE_CASE));
}

/**
 * struct fcpy_twoway - a needle as the Two-Way algorithm sees it
 * @split: a critical position; the bytes from here on are compared first
 * @shift: how far to move when those match and the ones before do not
 * @overlap: how many bytes are then known to match at the new position
 */
struct fcpy_twoway {
	size_t split;
	size_t shift;
	size_t overlap;
};

/**
 * struct fcpy_search - a search in progress
 * @needle: a copy, whose filter learns
 * @hay: the haystack
 * @pos: no match that has not been counted starts before here
 * @end: nor here or later; set to 0 to stop at @pos
 * @found: matches so far
 * @first_only: stop at the first
 * @stop_cost: how many positions a crawl covers in the time of one candidate
 * @crowding: how dense candidates have been of late. Each adds @stop_cost, and each
 *	position skipped takes one off.
 * @wasted: bytes compared in long near misses, before Two-Way takes over
 * @known: bytes that Two-Way knows to match at @pos
 * @tw: the factorised needle, once its shift is not 0
 */
struct fcpy_search {
	struct fcpy_needle needle;
	const u8 *hay;
	size_t pos;
	size_t end;
	size_t found;
	bool first_only;
	size_t stop_cost;
	size_t crowding;
	size_t wasted;
	size_t known;
	struct fcpy_twoway tw;
};

#endif /* _FCPY_SUBSTRING_TYPES_H */
