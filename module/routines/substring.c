// SPDX-License-Identifier: GPL-2.0-only
/*
 * Substring search: memmem and count.
 *
 * A filter skips to the next position at which three bytes of the needle are
 * in place: the first, the last, and a probe. When such a candidate fails, the
 * byte that failed becomes the probe, so the filter learns what is rare in
 * this haystack.
 *
 * Candidates are first checked by plain comparison, which needs no set-up.
 * Should that waste more than a fixed multiple of the distance covered, the
 * needle is factorised and the Two-Way algorithm checks them from then on. The
 * filter only ever moves the position forward, so the time stays O(n + m).
 */

#include <linux/minmax.h>

#include "gate.h"
#include "entries.h"
#include "prefilter.h"
#include "setup.h"
#include "twoway.h"

/* Stopping for a candidate takes about as long as comparing this many bytes. */
#define CANDIDATE_COST	64

/* Positions that a search looks at before it sets anything up */
#define FIRST_SPAN	64

/* What plain comparison may waste for each byte of haystack and needle */
#define WASTE_RATIO	4

/**
 * struct search - a search in progress
 * @hay: the haystack
 * @needle: the needle
 * @m: its length, at least 2
 * @pos: no match that has not been counted starts before here
 * @end: nor here or later; set to 0 to stop at @pos
 * @probe: the offset of the filter's third byte
 * @found: matches so far
 * @first_only: stop at the first
 * @wasted: cost of the candidates that failed plain comparison
 * @known: bytes that Two-Way knows to match at @pos
 * @tw: the factorised needle, once its shift is not 0
 */
struct search {
	const u8 *hay;
	const u8 *needle;
	size_t m;
	size_t pos;
	size_t end;
	size_t probe;
	size_t found;
	bool first_only;
	size_t wasted;
	size_t known;
	struct fcpy_twoway tw;
};

static __always_inline void matched(struct search *q)
{
	q->found++;
	q->known = 0;
	if (q->first_only)
		q->end = 0;
	else
		q->pos += q->m;
}

/* Each check moves on from the candidate, and returns the bytes it compared. */
static __always_inline size_t check_plain(struct search *q)
{
	size_t same = fcpy_common_prefix(q->hay + q->pos, q->needle, q->m);

	if (same == q->m) {
		matched(q);
	} else {
		q->probe = same;
		q->wasted += same + CANDIDATE_COST;
		q->pos++;
	}
	return same;
}

static size_t check_twoway(struct search *q)
{
	const u8 *at = q->hay + q->pos;
	size_t split = q->tw.split, known = q->known;
	size_t from = max(split, known);
	size_t right, left = 0;

	right = fcpy_common_prefix(at + from, q->needle + from, q->m - from);
	if (from + right < q->m) {
		q->probe = from + right;
		q->pos += from + right - split + 1;
		q->known = 0;
		return right;
	}

	if (known < split)
		left = fcpy_common_prefix(at + known, q->needle + known,
					  split - known);
	if (known + left >= split) {
		matched(q);
	} else {
		q->probe = known + left;
		q->pos += q->tw.shift;
		q->known = q->tw.overlap;
	}
	return right + left;
}

/* A few false candidates are free, so that ordinary text needs no set-up. */
static __always_inline bool must_prepare(const struct search *q)
{
	return !q->tw.shift &&
	       q->wasted > WASTE_RATIO * (q->pos + q->m + CANDIDATE_COST);
}

/*
 * Searches on until @budget is spent, and returns what was. In a SIMD section
 * (@vector) it never overspends: it stops early at whatever does not fit, and
 * leaves that to the next call without one.
 */
static __always_inline size_t advance(struct search *q, size_t budget,
				      bool vector)
{
	size_t spent = 0, compared;

	while (q->pos < q->end && spent < budget) {
		/* Skipping would forfeit what Two-Way knows, and its bound. */
		if (!q->known) {
			size_t span = min(q->end - q->pos, budget - spent);
			const u8 *at = q->hay + q->pos;
			size_t skip;

			if (vector && span >= FCPY_BODY_MIN)
				skip = fcpy_vector(filter, at, span, q->needle,
						   q->probe, q->m - 1);
			else
				skip = fcpy_filter_gpr(at, span, q->needle,
						       q->probe, q->m - 1);
			fcpy_note(FCPY_EVENT_STEPS, skip);
			q->pos += skip;
			spent += skip;
			if (skip == span)
				break;
		}

		if (vector && (must_prepare(q) ||
			       q->m + CANDIDATE_COST > budget - spent))
			break;
		if (unlikely(must_prepare(q)))
			fcpy_twoway_prepare(&q->tw, q->needle, q->m);
		compared = q->tw.shift ? check_twoway(q) : check_plain(q);
		fcpy_note(FCPY_EVENT_STEPS, compared + 1);
		spent += compared + CANDIDATE_COST;
	}
	return spent;
}

static noinline void advance_gpr(struct search *q, size_t budget)
{
	advance(q, budget, false);
}

static noinline void advance_simd(struct search *q)
{
	FCPY_SIMD_STATE(state);
	size_t spent;

	if (!fcpy_section_begin(&state)) {
		advance_gpr(q, FCPY_NEVER);
		return;
	}
	spent = advance(q, FCPY_CHUNK, true);
	fcpy_section_end(&state, spent);
}

static __always_inline size_t positions_left(const struct search *q)
{
	return q->pos < q->end ? q->end - q->pos : 0;
}

/*
 * Each section follows a lead in general registers, which may make it moot.
 * The lead also takes whatever the previous section had to leave.
 */
static __always_inline void run(struct search *q)
{
	size_t led = q->pos;

	do {
		size_t threshold = fcpy_section_threshold(FCPY_SUBSTRING);
		size_t lead = max_t(size_t, threshold / 8, FIRST_SPAN);

		if (led + positions_left(q) < threshold || !fcpy_may_try_section()) {
			advance_gpr(q, FCPY_NEVER);
			return;
		}
		if (lead > led)
			advance_gpr(q, lead - led);
		if (positions_left(q) >= threshold / 2)
			advance_simd(q);
		led = 0;
	} while (positions_left(q));
}

/* Counts the matches from @pos on. With @first_only, @q->pos is the match. */
static __always_inline size_t search(struct search *q, const u8 *s, size_t n,
				     const u8 *needle, size_t m, size_t pos,
				     bool first_only)
{
	q->hay = s;
	q->needle = needle;
	q->m = m;
	q->pos = pos;
	q->end = n - m + 1;
	q->probe = m / 2;
	q->found = 0;
	q->first_only = first_only;
	q->wasted = 0;
	q->known = 0;
	q->tw.shift = 0;
	run(q);
	return q->found;
}

static noinline void *find_from(const u8 *s, size_t n, const u8 *needle,
				size_t m, size_t pos)
{
	struct search q;

	return search(&q, s, n, needle, m, pos, true) ? (void *)s + q.pos : NULL;
}

static noinline size_t count_from(const u8 *s, size_t n, const u8 *needle,
				  size_t m, size_t pos, size_t found)
{
	struct search q;

	return found + search(&q, s, n, needle, m, pos, false);
}

/*
 * Most searches are short or end early, and are over before a struct search
 * could be set up. Looks as far as the first candidate, or FIRST_SPAN
 * positions. Returns whether there is a match at *@pos; none is before it.
 */
static __always_inline bool first_look(const u8 *s, size_t n, const u8 *needle,
				       size_t m, size_t *pos)
{
	size_t span = min_t(size_t, n - m + 1, FIRST_SPAN), same;

	*pos = fcpy_filter_gpr(s, span, needle, m / 2, m - 1);
	fcpy_note(FCPY_EVENT_STEPS, *pos);
	if (*pos == span)
		return false;
	same = fcpy_common_prefix(s + *pos, needle, m);
	fcpy_note(FCPY_EVENT_STEPS, same + 1);
	return same == m;
}

void *FCPY_ENTRY(memmem)(const void *s, size_t n, const void *needle, size_t m)
{
	size_t pos;

	if (unlikely(m > n))
		return NULL;
	if (unlikely(m < 2))
		return m ? FCPY_ENTRY(memchr)(s, *(const u8 *)needle, n) : (void *)s;
	if (first_look(s, n, needle, m, &pos))
		return (void *)s + pos;
	return pos > n - m ? NULL : find_from(s, n, needle, m, pos);
}

size_t FCPY_ENTRY(count)(const void *s, size_t n, const void *needle, size_t m)
{
	size_t pos, found;

	if (unlikely(m > n))
		return 0;
	if (unlikely(m < 2))
		return m ? FCPY_ENTRY(count_byte)(s, *(const u8 *)needle, n) : n + 1;
	found = first_look(s, n, needle, m, &pos);
	pos += found * m;
	return pos > n - m ? found : count_from(s, n, needle, m, pos, found);
}

static bool works(u8 *a, u8 *b, size_t n)
{
	a[n - 2] = FCPY_CHECK_ABSENT;
	return fcpy_body(filter, a, n, a + n - 3, 1, 2) == n - 3;
}

static void trial(u8 *a, u8 *b, size_t n)
{
	FCPY_ENTRY(memmem)(a, n, "needle", 6);
}

const struct fcpy_family fcpy_family_substring = { works, trial };
