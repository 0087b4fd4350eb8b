/* SPDX-License-Identifier: GPL-2.0-only */
/* A substring search in progress, and how it deals with its candidates. */
#ifndef _FCPY_CANDIDATE_H
#define _FCPY_CANDIDATE_H

#include "substring.h"
#include "twoway.h"

/* Stopping for a candidate takes as long as crawling over this many positions. */
#define FCPY_CRAWL_TOLL		64

/* The most positions in one crawl; a count then fits the bytes of a word. */
#define FCPY_CRAWL_MAX		(8 * 255)

/* A candidate that fails within this many bytes is no threat to linear time. */
#define FCPY_CHEAP_MISS		32

/* What plain comparison may waste for each byte of haystack and needle */
#define FCPY_WASTE_RATIO	4

/**
 * struct fcpy_search - a search in progress
 * @needle: a copy, whose filter learns
 * @hay: the haystack
 * @pos: no match that has not been counted starts before here
 * @end: nor here or later; set to 0 to stop at @pos
 * @found: matches so far
 * @first_only: stop at the first
 * @toll: what each candidate adds to @debt
 * @debt: the tolls, less the positions skipped since
 * @wasted: cost of the candidates that failed plain comparison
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
	size_t toll;
	size_t debt;
	size_t wasted;
	size_t known;
	struct fcpy_twoway tw;
};

/* A few false candidates are free, so that ordinary text needs no set-up. */
static __always_inline bool fcpy_must_prepare(const struct fcpy_search *q)
{
	return q->wasted > FCPY_WASTE_RATIO * (q->pos + q->needle.m + FCPY_CRAWL_TOLL);
}

/*
 * Whether the filter's bytes are the whole needle and no two matches can overlap,
 * so that a count is that of the candidates.
 */
static __always_inline bool fcpy_counts_in_words(const struct fcpy_search *q)
{
	const struct fcpy_needle *needle = &q->needle;

	return !q->first_only && needle->m <= 3 &&
	       needle->bytes[0] != needle->bytes[needle->m - 1];
}

/* The first offset from @i at which @s differs from the needle, or @stop */
size_t fcpy_mismatch(const struct fcpy_needle *needle, const u8 *s, size_t i, size_t stop);

/* Settles the candidate at @q->pos. Returns the bytes compared. */
size_t fcpy_check(struct fcpy_search *q);

/* Settles as many positions as the debt, in general registers. */
void fcpy_crawl(struct fcpy_search *q);

#endif /* _FCPY_CANDIDATE_H */
