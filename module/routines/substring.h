/* SPDX-License-Identifier: GPL-2.0-only */
/* A needle, as the search engine and streams see it. */
#ifndef _FCPY_SUBSTRING_H
#define _FCPY_SUBSTRING_H

#include "prefilter.h"

/**
 * struct fcpy_needle - what a search looks for, and how
 * @bytes: the needle; in lower case if there are @folds
 * @folds: NULL, or for each byte the bit that may differ: FCPY_CASE_BIT or 0
 * @m: its length
 * @grams: NULL, or the table by which to skip
 * @handicap: a section pays only from its threshold shifted left by this
 * @probes: the filter's bytes
 */
struct fcpy_needle {
	const u8 *bytes;
	const u8 *folds;
	size_t m;
	const struct fcpy_grams *grams;
	unsigned int handicap;
	struct fcpy_probes probes;
};

/**
 * struct fastcopy_pattern - a needle that has been studied
 * @needle: its bytes and folds follow @borders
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

/* The bits that count in the word at offset @at of the needle */
static __always_inline u64 fcpy_word_keep(const struct fcpy_needle *needle, size_t at)
{
	return needle->folds ? ~fastcopy_get_le64(needle->folds + at) : ~0ULL;
}

static __always_inline u64 fcpy_word_diff(const struct fcpy_needle *needle, const u8 *s, size_t at)
{
	return (fastcopy_get_le64(s + at) ^ fastcopy_get_le64(needle->bytes + at)) &
	       fcpy_word_keep(needle, at);
}

/*
 * The contract of a filter, for a needle with grams. It gives up, with a false
 * candidate, once too many samples have hit in vain.
 */
size_t fcpy_sample(const struct fcpy_needle *needle, const u8 *s, size_t n);

/*
 * Chooses how to search for @needle, whose first three fields are set. Its bytes
 * must have eight readable ones before them. The rest, and @grams, are zero.
 */
void fcpy_needle_study(struct fcpy_needle *needle, struct fcpy_grams *grams);

#endif /* _FCPY_SUBSTRING_H */
