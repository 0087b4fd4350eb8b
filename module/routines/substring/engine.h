/* SPDX-License-Identifier: GPL-2.0-only */
/* What the files of substring search call in each other. */
#ifndef _FCPY_SUBSTRING_ENGINE_H
#define _FCPY_SUBSTRING_ENGINE_H

#include "words.h"

/*
 * To stop for a candidate takes a mispredicted branch and two calls, about 15 ns. A
 * crawl covers this many positions in that time.
 */
#define FCPY_STOP_COST		64

/* The most positions in one crawl; a count then fits the bytes of a word. */
#define FCPY_CRAWL_MAX		(8 * 255)

/* A candidate that fails within four words takes constant time, so it is not counted as waste. */
#define FCPY_CHEAP_MISS		32

/*
 * What plain comparison may waste for each byte of haystack and needle. It compares
 * words, so this much takes about as long as factorising the needle would.
 */
#define FCPY_WASTE_RATIO	4

/*
 * A search is short, or ended early, if it is over within this many positions: one
 * block of the widest vector.
 */
#define FCPY_FIRST_SPAN		FCPY_BODY_MIN

/* Whether it is time for Two-Way. A few near misses are free, so ordinary text never gets there. */
static __always_inline bool fcpy_must_prepare(const struct fcpy_search *q)
{
	return q->wasted > FCPY_WASTE_RATIO * (q->pos + q->needle.m + FCPY_STOP_COST);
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

static __always_inline unsigned int fcpy_sampling_gain(const struct fcpy_grams *grams)
{
	return grams ? grams->gain : 0;
}

/* check.c. Decides the candidate at @q->pos and moves past it. Returns the bytes compared. */
size_t fcpy_check(struct fcpy_search *q);

/* crawl.c. Tries each of the next @q->crowding positions in turn, without the filter. */
void fcpy_crawl(struct fcpy_search *q);

/* twoway.c */
void fcpy_twoway_prepare(struct fcpy_twoway *tw, const u8 *needle, size_t m);

/*
 * engine.c. The first match, and the number of matches, given that none starts
 * before @pos. @third is the offset in the needle of the best third probe so far.
 */
void *fcpy_find_from(const struct fcpy_needle *needle, const u8 *s, size_t n, size_t pos,
		     size_t third);
size_t fcpy_count_from(const struct fcpy_needle *needle, const u8 *s, size_t n, size_t pos,
		       size_t third);

/*
 * One step of the Knuth-Morris-Pratt automaton: how much of the needle is spelt by
 * @held bytes of it, and then @byte.
 */
static __always_inline size_t fcpy_pattern_step(const struct fastcopy_pattern *pattern,
						size_t held, u8 byte)
{
	const struct fcpy_needle *needle = &pattern->needle;

	for (;; held = pattern->borders[held - 1]) {
		fcpy_note(FCPY_EVENT_STEPS, 1);
		if ((byte | (needle->folds ? needle->folds[held] : 0)) == needle->bytes[held])
			return held + 1;
		if (!held)
			return 0;
	}
}

#endif /* _FCPY_SUBSTRING_ENGINE_H */
