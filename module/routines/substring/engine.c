// SPDX-License-Identifier: GPL-2.0-only
/*
 * A substring search whose first candidate was not the end of it.
 *
 * It skips to the next candidate, checks that, and repeats. It has three methods
 * of skipping:
 *
 * The filter looks for three bytes of the needle, in words or in vectors. When a
 * candidate fails, the byte that failed becomes one of them, so the filter learns
 * what is rare in this haystack.
 *
 * Sampling, for a pattern that is not short, hashes one word in each stride
 * of nearly the needle's length. It needs no vectors, and outruns them when long.
 *
 * Crawling compares a word at every position. It takes over where candidates are
 * so dense that to stop and start for each would lose to a plain loop.
 *
 * All three only move forward, and checks are linear too, so the time is O(n + m).
 */

#include <linux/minmax.h>

#include "compat.h"
#include "engine.h"
#include "section.h"
#include "skip.h"

/* What a section is charged for a candidate: the bytes that memory delivers in its 15 to 40 ns */
#define CANDIDATE_BYTES	192

static __always_inline size_t next_candidate(const struct fcpy_needle *needle, const u8 *s,
					     size_t n, bool vector)
{
	if (vector && n >= FCPY_BODY_MIN)
		return fcpy_vector(filter, s, n, &needle->probes);
	if (!vector && needle->grams)
		return fcpy_sample_grams(needle, s, n);
	return fcpy_filter_gpr(s, n, &needle->probes);
}

/* Samples that keep hitting are of no use, and vectors may be. */
static __always_inline void stop_sampling(struct fcpy_search *q)
{
	q->needle.grams = NULL;
}

static __always_inline size_t positions_left(const struct fcpy_search *q)
{
	return q->pos < q->end ? q->end - q->pos : 0;
}

/* Whether the last three candidates or so came faster than a crawl would have passed them */
static __always_inline bool crowded(const struct fcpy_search *q)
{
	return FCPY_USE_WORDS && q->crowding > 2 * q->stop_cost;
}

/*
 * Searches on until @budget is spent or candidates crowd, and returns what was
 * spent. In a SIMD section (@vector) it never overspends: it stops early at
 * whatever does not fit, and leaves that to the next call without one.
 */
static noinline size_t advance(struct fcpy_search *q, size_t budget, bool vector)
{
	size_t spent = 0;

	while (q->pos < q->end && spent < budget) {
		/* Skipping would forfeit what Two-Way knows, and its bound. */
		if (!q->known) {
			size_t span = min(q->end - q->pos, budget - spent);
			size_t skip = next_candidate(&q->needle, q->hay + q->pos, span, vector);

			fcpy_note(FCPY_EVENT_STEPS, skip);
			q->pos += skip;
			q->crowding -= min(q->crowding, skip);
			spent += skip;
			if (skip == span)
				break;
		}

		if (vector &&
		    (fcpy_must_prepare(q) || q->needle.m + CANDIDATE_BYTES > budget - spent))
			break;
		spent += fcpy_check(q) + CANDIDATE_BYTES;
		q->crowding = min_t(size_t, q->crowding + q->stop_cost, FCPY_CRAWL_MAX);
		if (crowded(q))
			break;
	}
	return spent;
}

static noinline void advance_in_section(struct fcpy_search *q)
{
	FCPY_SECTION(section);

	if (!fcpy_section_open(&section)) {
		advance(q, FCPY_NEVER, false);
		return;
	}
	fcpy_section_charge(&section, advance(q, fcpy_section_room(&section), true));
	fcpy_section_close(&section);
}

/*
 * Each section follows a lead in general registers. The search may end there, and
 * the lead also takes the candidate that was too much work for the section before.
 * The fast path has already done the first @led positions of the first lead.
 */
static noinline void run(struct fcpy_search *q, size_t led)
{
	for (; q->pos < q->end; led = 0) {
		size_t threshold = fcpy_section_threshold(&fcpy_plan.substring), lead;

		if (crowded(q)) {
			stop_sampling(q);
			fcpy_crawl(q);
		}
		if (!fcpy_section_pays((led + positions_left(q)) >> fcpy_sampling_gain(q->needle.grams),
				       threshold)) {
			advance(q, FCPY_NEVER, false);
			continue;
		}
		lead = max_t(size_t, threshold / 8, FCPY_FIRST_SPAN) + q->crowding;
		if (lead > led)
			advance(q, lead - led, false);
		if (!crowded(q) && positions_left(q) >= threshold / 2)
			advance_in_section(q);
	}
}

static __always_inline void search(struct fcpy_search *q, const struct fcpy_needle *needle,
				   const u8 *s, size_t n, size_t pos, size_t third, bool first_only)
{
	q->needle = *needle;
	fcpy_probe_set(&q->needle.probes, 2, needle->bytes, third);
	/* So early a false candidate suggests that the haystack is much like the needle. */
	if (pos < FCPY_FIRST_SPAN)
		stop_sampling(q);
	q->hay = s;
	q->pos = pos;
	q->end = n - needle->m + 1;
	q->found = 0;
	q->first_only = first_only;
	/* A count in words crawls eight positions a step, about four times as fast. */
	q->stop_cost = fcpy_counts_in_words(q) ? 4 * FCPY_STOP_COST : FCPY_STOP_COST;
	/* After an early candidate, crawl a short rest at once: more would cost more than that. */
	q->crowding = pos < FCPY_FIRST_SPAN / 4 && q->end <= FCPY_FIRST_SPAN ? FCPY_CRAWL_MAX : 0;
	q->wasted = 0;
	q->known = 0;
	q->tw.shift = 0;
	run(q, pos);
}

void *fcpy_find_from(const struct fcpy_needle *needle, const u8 *s, size_t n, size_t pos,
		     size_t third)
{
	struct fcpy_search q __uninitialized;

	search(&q, needle, s, n, pos, third, true);
	return q.found ? (void *)s + q.pos : NULL;
}

size_t fcpy_count_from(const struct fcpy_needle *needle, const u8 *s, size_t n, size_t pos,
		       size_t third)
{
	struct fcpy_search q __uninitialized;

	search(&q, needle, s, n, pos, third, false);
	return q.found;
}
