/* SPDX-License-Identifier: GPL-2.0-only */
/* What patterns and streams need of the search engine. */
#ifndef _FCPY_SUBSTRING_H
#define _FCPY_SUBSTRING_H

#include "prefilter.h"

/**
 * struct fcpy_needle - what a search looks for, and how
 * @bytes: the needle; in lower case if there are @cases
 * @cases: NULL, or for each byte the bit that may differ: FCPY_CASE_BIT or 0
 * @m: its length
 * @grams: NULL, or the table by which to skip
 * @handicap: a section pays only from its threshold shifted left by this
 * @probes: the filter's bytes
 */
struct fcpy_needle {
	const u8 *bytes;
	const u8 *cases;
	size_t m;
	const struct fcpy_grams *grams;
	unsigned int handicap;
	struct fcpy_probes probes;
};

/**
 * struct fastcopy_pattern - a needle that has been studied
 * @needle: its bytes and cases follow @borders
 * @opening: the needle's first three bytes, for streams
 * @grams: what @needle.grams may point to
 * @borders: for streams: for each i, the length of the longest prefix of the
 *	needle that ends with byte i and does not start with byte 0
 */
struct fastcopy_pattern {
	struct fcpy_needle needle;
	struct fcpy_probes opening;
	struct fcpy_grams grams;
	u16 borders[];
};

/*
 * Chooses how to search for @needle, whose first three fields are set. Its bytes
 * must have eight readable ones before them. The rest, and @grams, are zero.
 */
void fcpy_needle_study(struct fcpy_needle *needle, struct fcpy_grams *grams);

#endif /* _FCPY_SUBSTRING_H */
