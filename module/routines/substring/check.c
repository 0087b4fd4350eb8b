// SPDX-License-Identifier: GPL-2.0-only
/*
 * Checking one candidate of a substring search.
 *
 * Plain comparison comes first, as it needs no set-up. Should it waste more than a
 * fixed multiple of the distance covered, the needle is factorised and the Two-Way
 * algorithm does the checks from then on.
 */

#include <linux/minmax.h>

#include "engine.h"

/* One copy for all the checks below */
static noinline size_t mismatch(const struct fcpy_needle *needle, const u8 *s, size_t i,
				size_t stop)
{
	return fcpy_mismatch(needle, s, i, stop);
}

/* Each check returns where the candidate fails, or m, and moves on if it does. */
static __always_inline size_t check_plain(struct fcpy_search *q, size_t *compared)
{
	size_t same = mismatch(&q->needle, q->hay + q->pos, 0, q->needle.m);

	*compared = same;
	if (same < q->needle.m) {
		if (same > FCPY_CHEAP_MISS)
			q->wasted += same + FCPY_STOP_COST;
		q->pos++;
	}
	return same;
}

static __always_inline size_t check_twoway(struct fcpy_search *q, size_t *compared)
{
	const u8 *at = q->hay + q->pos;
	size_t split = q->tw.split, known = q->known, from = max(split, known);
	size_t same = mismatch(&q->needle, at, from, q->needle.m);

	*compared = same - from;
	q->known = 0;
	if (same < q->needle.m) {
		q->pos += same - split + 1;
		return same;
	}
	if (known >= split)
		return same;

	same = mismatch(&q->needle, at, known, split);
	*compared += same - known;
	if (same == split)
		return q->needle.m;
	q->pos += q->tw.shift;
	q->known = q->tw.overlap;
	return same;
}

size_t fcpy_check(struct fcpy_search *q)
{
	size_t same, compared;

	if (unlikely(fcpy_must_prepare(q))) {
		fcpy_twoway_prepare(&q->tw, q->needle.bytes, q->needle.m);
		q->wasted = 0;
	}
	same = q->tw.shift ? check_twoway(q, &compared) : check_plain(q, &compared);
	fcpy_note(FCPY_EVENT_STEPS, compared + 1);

	if (same < q->needle.m) {
		fcpy_probe_set(&q->needle.probes, 2, q->needle.bytes, same);
		return compared;
	}
	q->found++;
	if (q->first_only)
		q->end = 0;
	else
		q->pos += q->needle.m;
	return compared;
}
