// SPDX-License-Identifier: GPL-2.0-only
/*
 * The engine behind memmem, count and patterns, and every choice of algorithm.
 *
 * A search skips to the next candidate and checks it. It has three ways to get
 * there:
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
#include <linux/string.h>

#include "candidate.h"
#include "compat.h"
#include "gate.h"
#include "setup.h"

/* A candidate takes as long as a section may to stream this many bytes from memory. */
#define SECTION_TOLL	192

/* For a shorter needle, a stride is less than the filter takes in one word. */
#define SAMPLE_FROM	12

/* Positions that memmem and count look at before they set anything up */
#define FIRST_SPAN	64

static __always_inline size_t skip_gpr(const struct fcpy_needle *needle, const u8 *s, size_t n)
{
	return needle->grams ? fcpy_sample(needle, s, n) : fcpy_filter_gpr(s, n, &needle->probes);
}

static __always_inline size_t skip_vector(const struct fcpy_needle *needle, const u8 *s,
					  size_t n)
{
	return n < FCPY_BODY_MIN ? fcpy_filter_gpr(s, n, &needle->probes) :
				   fcpy_vector(filter, s, n, &needle->probes);
}

/* Samples that keep hitting are of no use, and vectors may be. */
static __always_inline void stop_sampling(struct fcpy_search *q)
{
	q->needle.grams = NULL;
	q->needle.handicap = 0;
}

static __always_inline size_t positions_left(const struct fcpy_search *q)
{
	return q->pos < q->end ? q->end - q->pos : 0;
}

static __always_inline bool crowded(const struct fcpy_search *q)
{
	return FCPY_USE_WORDS && q->debt > 2 * q->toll;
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
			const u8 *at = q->hay + q->pos;
			size_t skip = vector ? skip_vector(&q->needle, at, span) :
					       skip_gpr(&q->needle, at, span);

			fcpy_note(FCPY_EVENT_STEPS, skip);
			q->pos += skip;
			q->debt -= min(q->debt, skip);
			spent += skip;
			if (skip == span)
				break;
		}

		if (vector && (fcpy_must_prepare(q) || q->needle.m + SECTION_TOLL > budget - spent))
			break;
		spent += fcpy_check(q) + SECTION_TOLL;
		q->debt = min_t(size_t, q->debt + q->toll, FCPY_CRAWL_MAX);
		if (crowded(q))
			break;
	}
	return spent;
}

static noinline void advance_simd(struct fcpy_search *q)
{
	FCPY_SIMD_STATE(state);

	if (fcpy_section_begin(&state))
		fcpy_section_end(&state, advance(q, FCPY_CHUNK, true));
	else
		advance(q, FCPY_NEVER, false);
}

/*
 * Each section follows a lead in general registers, which may make it moot, and
 * takes whatever the previous section had to leave. @led positions of the first
 * lead lie behind.
 */
static noinline void run(struct fcpy_search *q, size_t led)
{
	for (; q->pos < q->end; led = 0) {
		size_t threshold = fcpy_section_threshold(FCPY_SUBSTRING), lead;

		if (crowded(q)) {
			stop_sampling(q);
			fcpy_crawl(q);
		}
		if ((led + positions_left(q)) >> q->needle.handicap < threshold ||
		    !fcpy_may_try_section()) {
			advance(q, FCPY_NEVER, false);
			continue;
		}
		lead = max_t(size_t, threshold / 8, FIRST_SPAN) + q->debt;
		if (lead > led)
			advance(q, lead - led, false);
		if (!crowded(q) && positions_left(q) >= threshold / 2)
			advance_simd(q);
	}
}

/* @q->needle is set. No match starts before @pos. */
static __always_inline void start(struct fcpy_search *q, const u8 *s, size_t n, size_t pos,
				  bool first_only)
{
	q->hay = s;
	q->pos = pos;
	q->end = n - q->needle.m + 1;
	q->found = 0;
	q->first_only = first_only;
	q->toll = fcpy_counts_in_words(q) ? 4 * FCPY_CRAWL_TOLL : FCPY_CRAWL_TOLL;
	/* After an early candidate, a short rest is not worth the risk of more. */
	q->debt = pos < FIRST_SPAN / 4 && q->end <= FIRST_SPAN ? FCPY_CRAWL_MAX : 0;
	q->wasted = 0;
	q->known = 0;
	q->tw.shift = 0;
}

/* @third is the offset of the best third probe so far. */
static noinline void *find_from(const struct fcpy_needle *needle, const u8 *s, size_t n,
				size_t pos, size_t third)
{
	struct fcpy_search q __uninitialized;

	q.needle = *needle;
	fcpy_probe_set(&q.needle.probes, 2, needle->bytes, third);
	if (pos < FIRST_SPAN)
		stop_sampling(&q);
	start(&q, s, n, pos, true);
	run(&q, pos);
	return q.found ? (void *)s + q.pos : NULL;
}

/* No match starts before @pos. One probably does there, unless it is too late. */
static __always_inline void *find_at(const struct fcpy_needle *needle, const u8 *s, size_t n,
				     size_t pos)
{
	size_t same;

	fcpy_note(FCPY_EVENT_STEPS, pos);
	if (likely(pos > n - needle->m))
		return NULL;
	same = fcpy_mismatch(needle, s + pos, 0, needle->m);
	fcpy_note(FCPY_EVENT_STEPS, same + 1);
	return same == needle->m ? (void *)s + pos : find_from(needle, s, n, pos + 1, same);
}

static noinline void *find_simd(const struct fcpy_needle *needle, const u8 *s, size_t n,
				size_t pos, size_t lead)
{
	FCPY_SIMD_STATE(state);
	size_t skip;

	while (FCPY_USE_WORDS && pos < lead && !fcpy_has_pair(&needle->probes, s + pos))
		pos += 16;
	if (unlikely(pos < lead)) {
		pos += fcpy_filter_gpr(s + pos, lead - pos, &needle->probes);
		if (pos < lead)
			return find_at(needle, s, n, pos);
	}
	if (!fcpy_section_begin(&state))
		return find_from(needle, s, n, pos, needle->probes.at[2]);
	skip = fcpy_vector(filter, s + pos, min_t(size_t, n - needle->m + 1 - pos, FCPY_CHUNK),
			   &needle->probes);
	fcpy_section_end(&state, skip);
	return find_at(needle, s, n, pos + skip);
}

/*
 * A packet takes one section at most, and as a rule its first candidate is a match,
 * if it has any. That needs no struct fcpy_search. @pos is 0 or FIRST_SPAN.
 */
static noinline void *find(const struct fcpy_needle *needle, const u8 *s, size_t n, size_t pos)
{
	size_t positions = n - needle->m + 1, threshold;

	if (positions >> needle->handicap >= FCPY_THRESHOLD_MIN) {
		threshold = fcpy_section_threshold(FCPY_SUBSTRING);
		if (positions >> needle->handicap >= threshold && fcpy_may_try_section())
			return find_simd(needle, s, n, pos, round_down(threshold / 8, 16));
	}
	return find_at(needle, s, n, pos + skip_gpr(needle, s + pos, positions - pos));
}

void *FCPY_ENTRY(find)(const struct fastcopy_pattern *pattern, const void *s, size_t n)
{
	return unlikely(pattern->needle.m > n) ? NULL : find(&pattern->needle, s, n, 0);
}

/* With no time to study a needle: its ends, which have least to do with each other */
static __always_inline void probe_ends(struct fcpy_probes *probes, const u8 *needle, size_t m,
				       size_t third)
{
	fcpy_probe_set(probes, 0, needle, m - 1);
	fcpy_probe_set(probes, 1, needle, 0);
	fcpy_probe_set(probes, 2, needle, third);
	probes->keep = ~0ULL;
}

static __always_inline void take_as_is(struct fcpy_needle *needle, const u8 *bytes, size_t m,
				       size_t third)
{
	needle->bytes = bytes;
	needle->folds = NULL;
	needle->m = m;
	needle->grams = NULL;
	needle->handicap = 0;
	probe_ends(&needle->probes, bytes, m, third);
}

static noinline void *memmem_from(const u8 *s, size_t n, const u8 *bytes, size_t m,
				  size_t pos, size_t third)
{
	struct fcpy_needle needle __uninitialized;

	take_as_is(&needle, bytes, m, third);
	return pos < FIRST_SPAN ? find_from(&needle, s, n, pos, third) : find(&needle, s, n, pos);
}

static noinline size_t count_from(const u8 *s, size_t n, const u8 *bytes, size_t m,
				  size_t pos, size_t third)
{
	struct fcpy_search q __uninitialized;

	take_as_is(&q.needle, bytes, m, third);
	start(&q, s, n, pos, false);
	run(&q, pos);
	return q.found;
}

/*
 * Most searches are short or end early, and are over before a struct fcpy_search
 * could be set up. Looks as far as the first candidate, or FIRST_SPAN positions.
 * Returns whether there is a match at *@pos; none is before it. *@third is the
 * best third probe so far.
 */
static __always_inline bool first_look(const u8 *s, size_t n, const u8 *needle, size_t m,
				       size_t *pos, size_t *third)
{
	size_t span = min_t(size_t, n - m + 1, FIRST_SPAN), same;
	struct fcpy_probes probes;

	*third = m / 2;
	probe_ends(&probes, needle, m, *third);
	*pos = fcpy_filter_words(s, span, &probes);
	fcpy_note(FCPY_EVENT_STEPS, *pos);
	if (*pos == span)
		return false;
	same = fcpy_common_prefix(s + *pos, needle, m);
	fcpy_note(FCPY_EVENT_STEPS, same + 1);
	if (same == m)
		return true;
	*third = same;
	++*pos;
	return false;
}

void *FCPY_ENTRY(memmem)(const void *s, size_t n, const void *needle, size_t m)
{
	size_t pos, third;

	if (unlikely(m > n))
		return NULL;
	if (unlikely(m < 2))
		return m ? FCPY_ENTRY(memchr)(s, *(const u8 *)needle, n) : (void *)s;
	if (first_look(s, n, needle, m, &pos, &third))
		return (void *)s + pos;
	return pos > n - m ? NULL : memmem_from(s, n, needle, m, pos, third);
}

size_t FCPY_ENTRY(count)(const void *s, size_t n, const void *needle, size_t m)
{
	size_t pos, third, found;

	if (unlikely(m > n))
		return 0;
	if (unlikely(m < 2))
		return m ? FCPY_ENTRY(count_byte)(s, *(const u8 *)needle, n) : n + 1;
	found = first_look(s, n, needle, m, &pos, &third);
	pos += found * m;
	/* Where matches abut, a plain loop wastes nothing. */
	for (; found && m > 8 && pos <= n - m && fcpy_common_prefix(s + pos, needle, m) == m; pos += m) {
		fcpy_note(FCPY_EVENT_STEPS, m);
		found++;
	}
	return pos > n - m ? found : found + count_from(s, n, needle, m, pos, third);
}

/* How often text and binary formats have @byte, from 0 for the rarest */
static size_t frequency(u8 byte)
{
	static const char common[] = "QJXZjqxz-_=:/\"0123456789kv.,\r\nbywgpf\xffmucdlhrsnioate ";
	const char *place = memchr(common, byte, sizeof(common));

	return place ? place - common + 1 : 0;
}

/* The rarest of its first bytes; but the neighbour or twin of a probe adds little. */
static void choose_probes(struct fcpy_needle *needle)
{
	struct fcpy_probes *probes = &needle->probes;

	for (unsigned int i = 0; i < ARRAY_SIZE(probes->at); i++) {
		size_t least = FCPY_NEVER;

		for (size_t at = 0; at < min_t(size_t, needle->m, 256); at++) {
			size_t cost = frequency(needle->bytes[at]);

			for (unsigned int taken = 0; taken < i; taken++) {
				size_t other = probes->at[taken];

				cost += 256 * (at == other) +
					64 * (needle->bytes[at] == needle->bytes[other]) +
					8 * (at + 1 == other || at == other + 1);
			}
			if (cost < least) {
				least = cost;
				fcpy_probe_set(probes, i, needle->bytes, at);
			}
		}
	}
}

void fcpy_needle_study(struct fcpy_needle *needle, struct fcpy_grams *grams)
{
	/* Longer grams are rarer in text, and shorter ones make a longer stride. */
	size_t m = needle->m, width = min_t(size_t, 2 + m / 4, 8);

	needle->probes.keep = needle->folds ? ~fcpy_splat(FCPY_CASE_BIT) : ~0ULL;
	choose_probes(needle);
	if (!FCPY_USE_WORDS || m < SAMPLE_FROM)
		return;

	grams->keep = needle->probes.keep << 8 * (8 - width);
	grams->stride = min_t(size_t, m - width + 1, 255);
	for (size_t rank = 1; rank <= grams->stride; rank++)
		grams->rank[fcpy_gram_hash(grams, needle->bytes + m - grams->stride + rank)] = rank;
	needle->grams = grams;

	/* A sample costs a little more than a vector, so long strides leave no gain. */
	needle->handicap = grams->stride < 40 ? grams->stride / 8 : 8 * sizeof(size_t) - 1;
}

static bool works(u8 *a, u8 *b, size_t n)
{
	struct fcpy_probes probes;

	a[n - 2] = FCPY_CHECK_ABSENT;
	probe_ends(&probes, a + n - 3, 3, 1);
	return fcpy_body(filter, a, n, &probes) == n - 3;
}

static void trial(u8 *a, u8 *b, size_t n)
{
	FCPY_ENTRY(memmem)(a, n, "needle", 6);
}

const struct fcpy_family fcpy_family_substring = { works, trial };
