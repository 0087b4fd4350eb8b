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
 * Candidates are first checked by plain comparison, which needs no set-up. Should
 * that waste more than a fixed multiple of the distance covered, the needle is
 * factorised and the Two-Way algorithm checks them from then on. Skipping only
 * ever moves the position forward, so the time stays O(n + m).
 */

#include <linux/minmax.h>
#include <linux/string.h>

#include "compat.h"
#include "entries.h"
#include "gate.h"
#include "setup.h"
#include "substring.h"
#include "twoway.h"

/* Stopping for a candidate takes as long as crawling over this many positions, */
#define CRAWL_TOLL	64
/* and as long as a section may take to stream this many bytes from memory. */
#define SECTION_TOLL	192

/* The most positions in one crawl; a count then fits the bytes of a word. */
#define CRAWL_MAX	(8 * 255)

/* A candidate that fails within this many bytes is no threat to linear time. */
#define CHEAP_MISS	32

/* For a shorter needle, a stride is less than the filter takes in one word. */
#define SAMPLE_FROM	12

/* Positions that memmem and count look at before they set anything up */
#define FIRST_SPAN	64

/* What plain comparison may waste for each byte of haystack and needle */
#define WASTE_RATIO	4

/**
 * struct search - a search in progress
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
struct search {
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

/* The bits that count in the word at offset @at of the needle */
static __always_inline u64 word_keep(const struct fcpy_needle *needle, size_t at)
{
	return needle->cases ? ~fastcopy_get_le64(needle->cases + at) : ~0ULL;
}

static __always_inline u64 word_diff(const struct fcpy_needle *needle, const u8 *s, size_t at)
{
	return (fastcopy_get_le64(s + at) ^ fastcopy_get_le64(needle->bytes + at)) &
	       word_keep(needle, at);
}

/* The first offset from @i at which @s differs from the needle, or @stop */
static size_t mismatch(const struct fcpy_needle *needle, const u8 *s, size_t i, size_t stop)
{
	if (!needle->cases)
		return i + fcpy_common_prefix(s + i, needle->bytes + i, stop - i);

	for (; FCPY_USE_WORDS && i + 8 <= stop; i += 8) {
		u64 diff = word_diff(needle, s, i);

		if (diff)
			return i + fcpy_first_byte(diff);
	}
	while (i < stop && (s[i] | needle->cases[i]) == needle->bytes[i])
		i++;
	return i;
}

/*
 * The contract of a filter, for a needle with grams. It gives up, with a false
 * candidate, once too many samples have hit in vain.
 */
static noinline size_t sample(const struct fcpy_needle *needle, const u8 *s, size_t n)
{
	const struct fcpy_grams *grams = needle->grams;
	const size_t stride = grams->stride;
	const u8 *first = s + needle->m;
	size_t i = 0, rank;

	for (size_t hits = 0;; hits++, i++) {
		for (; i + stride < n; i += 2 * stride)
			if (fcpy_gram_rank(grams, first + i) |
			    fcpy_gram_rank(grams, first + i + stride))
				break;
		if (i >= n)
			return n;
		rank = fcpy_gram_rank(grams, first + i);
		if (!rank) {
			i += stride;
			if (i >= n)
				return n;
			rank = fcpy_gram_rank(grams, first + i);
		}
		i += stride - rank;
		if (i >= n)
			return n;
		if (!word_diff(needle, s + i, 0) || hits > 1 + i / 16)
			return i;
	}
}

static __always_inline size_t skip_gpr(const struct fcpy_needle *needle, const u8 *s, size_t n)
{
	return needle->grams ? sample(needle, s, n) : fcpy_filter_gpr(s, n, &needle->probes);
}

static __always_inline size_t skip_vector(const struct fcpy_needle *needle, const u8 *s,
					  size_t n)
{
	return n < FCPY_BODY_MIN ? fcpy_filter_gpr(s, n, &needle->probes) :
				   fcpy_vector(filter, s, n, &needle->probes);
}

/* A few false candidates are free, so that ordinary text needs no set-up. */
static __always_inline bool must_prepare(const struct search *q)
{
	return q->wasted > WASTE_RATIO * (q->pos + q->needle.m + CRAWL_TOLL);
}

/* Each check returns where the candidate fails, or m, and moves on if it does. */
static __always_inline size_t check_plain(struct search *q, size_t *compared)
{
	size_t same = mismatch(&q->needle, q->hay + q->pos, 0, q->needle.m);

	*compared = same;
	if (same < q->needle.m) {
		if (same > CHEAP_MISS)
			q->wasted += same + CRAWL_TOLL;
		q->pos++;
	}
	return same;
}

static __always_inline size_t check_twoway(struct search *q, size_t *compared)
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

/* Settles the candidate at @q->pos. Returns the bytes compared. */
static noinline size_t check(struct search *q)
{
	size_t same, compared;

	if (unlikely(must_prepare(q))) {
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

/*
 * Whether the filter's bytes are the whole needle and no two matches can overlap,
 * so that a count is that of the candidates.
 */
static __always_inline bool counts_in_words(const struct search *q)
{
	const struct fcpy_needle *needle = &q->needle;

	return !q->first_only && needle->m <= 3 &&
	       needle->bytes[0] != needle->bytes[needle->m - 1];
}

static __always_inline void count_in_words(struct search *q, size_t stop)
{
	const u64 even = 0x00ff00ff00ff00ffULL;
	size_t pos = q->pos;
	u64 lanes = 0;

	for (; pos + 8 <= stop; pos += 8) {
		u64 diff = fcpy_probes_word(&q->needle.probes, q->hay + pos);

		lanes += ~(((diff & ~FCPY_HIGHS) + ~FCPY_HIGHS) | diff) >> 7 & FCPY_ONES;
	}
	q->found += ((lanes & even) + (lanes >> 8 & even)) * 0x0001000100010001ULL >> 48;
	q->pos = pos;
}

/* The needle's word at @at, and its bits that count: none beyond its end */
static __always_inline u64 needle_word(const struct fcpy_needle *needle, size_t at, u64 *keep)
{
	u64 word = 0, cases = 0;

	if (needle->m >= 8) {
		*keep = word_keep(needle, at);
		return fastcopy_get_le64(needle->bytes + at);
	}
	for (size_t i = needle->m; i--;) {
		word = word << 8 | needle->bytes[i];
		cases = cases << 8 | (needle->cases ? needle->cases[i] : 0);
	}
	*keep = ~cases & ((1ULL << 8 * needle->m) - 1);
	return word;
}

/* Moves *@place to the next word that is @want, looking up to 3 bytes past @end. */
static __always_inline bool next_word(const u8 **place, const u8 *end, u64 want, u64 keep)
{
	const u8 *p = *place;

	while (p < end) {
		if (!((fastcopy_get_le64(p) ^ want) & keep) ||
		    !((fastcopy_get_le64(++p) ^ want) & keep) ||
		    !((fastcopy_get_le64(++p) ^ want) & keep) ||
		    !((fastcopy_get_le64(++p) ^ want) & keep)) {
			*place = p;
			return true;
		}
		p++;
	}
	*place = p;
	return false;
}

/* Compares from both ends, the word at @last being the final one. */
static __always_inline bool same_words(const struct fcpy_needle *needle, const u8 *s, size_t last)
{
	for (size_t i = 0; !(word_diff(needle, s, i) | word_diff(needle, s, last - i)); i += 8)
		if (2 * i + 8 >= last)
			return true;
	return false;
}

/*
 * Goes on to @stop, or up to 3 positions past it, and counts the matches on its way.
 * The word of the needle that failed last is tried first. Returns true at a position
 * that needs check(): the one match that is wanted, or a long near miss.
 */
static __always_inline bool crawl_words(struct search *q, size_t stop, const u8 *cases)
{
	const struct fcpy_needle needle = {
		.bytes = q->needle.bytes, .cases = cases, .m = q->needle.m
	};
	size_t m = needle.m, last = m > 8 ? m - 8 : 0, at = min(q->needle.probes.at[2], last);
	size_t reach = q->tw.shift ? min_t(size_t, last, CHEAP_MISS) : last, found = 0, i;
	u64 keep, want = needle_word(&needle, at, &keep);
	const u8 *s = q->hay + q->pos, *end = q->hay + stop;
	bool hit;

	for (;;) {
		const u8 *p = s + at;

		hit = next_word(&p, end + at, want, keep);
		s = p - at;
		if (!hit)
			break;
		for (i = 0; i < reach && !word_diff(&needle, s, i); i += 8)
			;
		i = min(i, last);
		if (last && word_diff(&needle, s, i)) {
			if (i > CHEAP_MISS)
				break;
			at = i;
			want = needle_word(&needle, at, &keep);
			s++;
		} else if (i < last || cases || q->first_only) {
			break;
		} else {
			/* Where matches abut, a plain loop wastes nothing. */
			do {
				found++;
				s += m;
			} while (s < end && same_words(&needle, s, last));
		}
	}
	q->pos = s - q->hay;
	q->found += found;
	return hit;
}

/* The same for a count of a needle that one word holds */
static noinline void count_one_word(struct search *q, size_t stop)
{
	const u8 *s = q->hay + q->pos, *end = q->hay + stop;
	u64 keep, want = needle_word(&q->needle, 0, &keep);
	size_t m = q->needle.m, found = 0;

	for (; next_word(&s, end, want, keep); s += m)
		found++;
	q->pos = s - q->hay;
	q->found += found;
}

static noinline bool crawl_to(struct search *q, size_t stop)
{
	return q->needle.cases ? crawl_words(q, stop, q->needle.cases) : crawl_words(q, stop, NULL);
}

/* Samples that keep hitting are of no use, and vectors may be. */
static __always_inline void stop_sampling(struct search *q)
{
	q->needle.grams = NULL;
	q->needle.handicap = 0;
}

/* Takes as many positions as the debt. */
static noinline void crawl(struct search *q)
{
	const struct fcpy_probes *probes = &q->needle.probes;
	size_t m = q->needle.m, last = m > 8 ? m - 8 : 0, from = q->pos;
	size_t stop = min(from + q->debt, q->end);
	/* From here on, words could overrun the haystack. */
	size_t edge = q->end - min(q->end, 3 + last + 8 - m);
	size_t before = q->found;

	stop_sampling(q);
	if (counts_in_words(q)) {
		count_in_words(q, stop);
		if (stop < q->end)
			stop = q->pos;
	}
	while (q->pos < stop && q->end) {
		const u8 *s = q->hay + q->pos;

		if (q->known) {
			check(q);
		} else if (q->pos < edge) {
			if (!last && !q->first_only)
				count_one_word(q, min(stop, edge));
			else if (crawl_to(q, min(stop, edge)))
				check(q);
		} else if (fcpy_probe_differs(probes, 2, s) || fcpy_probe_differs(probes, 1, s) ||
			   fcpy_probe_differs(probes, 0, s)) {
			q->pos++;
		} else {
			check(q);
		}
	}
	fcpy_note(FCPY_EVENT_STEPS, q->pos - from);
	if ((q->found - before) * q->toll > q->pos - from)
		q->debt = min_t(size_t, 4 * q->debt, CRAWL_MAX);
}

static __always_inline size_t positions_left(const struct search *q)
{
	return q->pos < q->end ? q->end - q->pos : 0;
}

static __always_inline bool crowded(const struct search *q)
{
	return FCPY_USE_WORDS && q->debt > 2 * q->toll;
}

/*
 * Searches on until @budget is spent or candidates crowd, and returns what was
 * spent. In a SIMD section (@vector) it never overspends: it stops early at
 * whatever does not fit, and leaves that to the next call without one.
 */
static noinline size_t advance(struct search *q, size_t budget, bool vector)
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

		if (vector && (must_prepare(q) || q->needle.m + SECTION_TOLL > budget - spent))
			break;
		spent += check(q) + SECTION_TOLL;
		q->debt = min_t(size_t, q->debt + q->toll, CRAWL_MAX);
		if (crowded(q))
			break;
	}
	return spent;
}

static noinline void advance_simd(struct search *q)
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
static noinline void run(struct search *q, size_t led)
{
	for (; q->pos < q->end; led = 0) {
		size_t threshold = fcpy_section_threshold(FCPY_SUBSTRING), lead;

		if (crowded(q))
			crawl(q);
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
static __always_inline void start(struct search *q, const u8 *s, size_t n, size_t pos,
				  bool first_only)
{
	q->hay = s;
	q->pos = pos;
	q->end = n - q->needle.m + 1;
	q->found = 0;
	q->first_only = first_only;
	q->toll = counts_in_words(q) ? 4 * CRAWL_TOLL : CRAWL_TOLL;
	/* After an early candidate, a short rest is not worth the risk of more. */
	q->debt = pos < FIRST_SPAN / 4 && q->end <= FIRST_SPAN ? CRAWL_MAX : 0;
	q->wasted = 0;
	q->known = 0;
	q->tw.shift = 0;
}

static noinline void *find_from(const struct fcpy_needle *needle, const u8 *s, size_t n,
				size_t pos)
{
	struct search q __uninitialized;

	q.needle = *needle;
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
	same = mismatch(needle, s + pos, 0, needle->m);
	fcpy_note(FCPY_EVENT_STEPS, same + 1);
	return same == needle->m ? (void *)s + pos : find_from(needle, s, n, pos + 1);
}

static noinline void *find_simd(const struct fcpy_needle *needle, const u8 *s, size_t n,
				size_t pos, size_t lead)
{
	FCPY_SIMD_STATE(state);
	size_t skip;

	if (pos < lead) {
		pos += fcpy_filter_gpr(s + pos, lead - pos, &needle->probes);
		if (pos < lead)
			return find_at(needle, s, n, pos);
	}
	if (!fcpy_section_begin(&state))
		return find_from(needle, s, n, pos);
	skip = fcpy_vector(filter, s + pos, min_t(size_t, n - needle->m + 1 - pos, FCPY_CHUNK),
			   &needle->probes);
	fcpy_section_end(&state, skip);
	return find_at(needle, s, n, pos + skip);
}

/*
 * A packet takes one section at most, and as a rule its first candidate is a match,
 * if it has any. That needs no struct search. @pos is at most FIRST_SPAN.
 */
static __always_inline void *find(const struct fcpy_needle *needle, const u8 *s, size_t n,
				  size_t pos)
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
	needle->cases = NULL;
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
	return pos < FIRST_SPAN ? find_from(&needle, s, n, pos) : find(&needle, s, n, pos);
}

static noinline size_t count_from(const u8 *s, size_t n, const u8 *bytes, size_t m,
				  size_t pos, size_t third)
{
	struct search q __uninitialized;

	take_as_is(&q.needle, bytes, m, third);
	start(&q, s, n, pos, false);
	run(&q, pos);
	return q.found;
}

/*
 * Most searches are short or end early, and are over before a struct search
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

	needle->probes.keep = needle->cases ? ~fcpy_splat(FCPY_CASE_BIT) : ~0ULL;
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
