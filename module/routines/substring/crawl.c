// SPDX-License-Identifier: GPL-2.0-only
/* Substring search where candidates are dense: a word at every position. */

#include <linux/minmax.h>

#include "engine.h"

/* Eight positions at a time, where fcpy_counts_in_words() allows */
static __always_inline void count_in_words(struct fcpy_search *q, size_t stop)
{
	const u64 even = 0x00ff00ff00ff00ffULL;
	size_t pos = q->pos;
	u64 sums = 0;

	/* With the ends, the middle makes the whole needle, whatever the filter has learnt. */
	fcpy_probe_set(&q->needle.probes, 2, q->needle.bytes, q->needle.m / 2);
	for (; pos + 8 <= stop; pos += 8)
		sums += fcpy_zero_bytes(fcpy_probes_word(&q->needle.probes, q->hay + pos));
	q->found += ((sums & even) + (sums >> 8 & even)) * 0x0001000100010001ULL >> 48;
	q->pos = pos;
}

/* The needle's word at @at, and its bits that count: none beyond its end */
static __always_inline u64 needle_word(const struct fcpy_needle *needle, size_t at, u64 *keep)
{
	u64 word = 0, folds = 0;

	if (needle->m >= 8) {
		*keep = fcpy_word_keep(needle, at);
		return fastcopy_get_le64(needle->bytes + at);
	}
	for (size_t i = needle->m; i--;) {
		word = word << 8 | needle->bytes[i];
		folds = folds << 8 | (needle->folds ? needle->folds[i] : 0);
	}
	*keep = ~folds & ((1ULL << 8 * needle->m) - 1);
	return word;
}

static __always_inline bool is_word(const u8 *p, u64 want, u64 keep)
{
	return !((fastcopy_get_le64(p) ^ want) & keep);
}

/* Moves *@place to the next word that is @want, looking up to 3 bytes past @end. */
static __always_inline bool next_word(const u8 **place, const u8 *end, u64 want, u64 keep)
{
	const u8 *p = *place;

	while (p < end) {
		if (is_word(p, want, keep) || is_word(++p, want, keep) ||
		    is_word(++p, want, keep) || is_word(++p, want, keep)) {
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
	size_t i = 0;

	while (!(fcpy_word_diff(needle, s, i) | fcpy_word_diff(needle, s, last - i))) {
		if (2 * i + 8 >= last)
			return true;
		i += 8;
	}
	return false;
}

/*
 * Goes on to @stop, or up to 3 positions past it, and counts the matches on its way.
 * The word of the needle that failed last is tried first. Returns true at a position
 * that needs fcpy_check(): the one match that is wanted, or a long near miss.
 */
static __always_inline bool crawl_words(struct fcpy_search *q, size_t stop, const u8 *folds)
{
	const struct fcpy_needle needle = {
		.bytes = q->needle.bytes, .folds = folds, .m = q->needle.m
	};
	size_t m = needle.m, last = m > 8 ? m - 8 : 0, at = min(q->needle.probes.at[2], last);
	size_t reach = q->tw.shift ? min_t(size_t, last, FCPY_CHEAP_MISS) : last, found = 0, i;
	u64 keep, want = needle_word(&needle, at, &keep);
	const u8 *s = q->hay + q->pos, *end = q->hay + stop;
	bool hit;

	for (;;) {
		const u8 *p = s + at;

		hit = next_word(&p, end + at, want, keep);
		s = p - at;
		if (!hit)
			break;
		for (i = 0; i < reach && !fcpy_word_diff(&needle, s, i); i += 8)
			;
		i = min(i, last);
		if (last && fcpy_word_diff(&needle, s, i)) {
			if (i > FCPY_CHEAP_MISS)
				break;
			at = i;
			want = needle_word(&needle, at, &keep);
			s++;
			continue;
		}
		if (i < last || folds || q->first_only)
			break;
		/* Where matches abut, a plain loop wastes nothing. */
		do {
			found++;
			s += m;
		} while (s < end && same_words(&needle, s, last));
	}
	q->pos = s - q->hay;
	q->found += found;
	return hit;
}

/* The same for a count of a needle that one word holds */
static noinline void count_one_word(struct fcpy_search *q, size_t stop)
{
	const u8 *s = q->hay + q->pos, *end = q->hay + stop;
	u64 keep, want = needle_word(&q->needle, 0, &keep);
	size_t m = q->needle.m, found = 0;

	for (; next_word(&s, end, want, keep); s += m)
		found++;
	q->pos = s - q->hay;
	q->found += found;
}

static noinline bool crawl_to(struct fcpy_search *q, size_t stop)
{
	return q->needle.folds ? crawl_words(q, stop, q->needle.folds) : crawl_words(q, stop, NULL);
}

void fcpy_crawl(struct fcpy_search *q)
{
	const struct fcpy_probes *probes = &q->needle.probes;
	size_t m = q->needle.m, last = m > 8 ? m - 8 : 0, from = q->pos;
	size_t stop = min(from + q->crowding, q->end);
	/* From here on, words could overrun the haystack. */
	size_t edge = q->end - min(q->end, 3 + last + 8 - m);
	size_t before = q->found;

	if (fcpy_counts_in_words(q)) {
		count_in_words(q, stop);
		if (stop < q->end)
			stop = q->pos;
	}
	while (q->pos < stop && q->end) {
		const u8 *s = q->hay + q->pos;

		if (q->known) {
			fcpy_check(q);
		} else if (q->pos < edge) {
			if (!last && !q->first_only)
				count_one_word(q, min(stop, edge));
			else if (crawl_to(q, min(stop, edge)))
				fcpy_check(q);
		} else if (fcpy_probe_differs(probes, 2, s) || fcpy_probe_differs(probes, 1, s) ||
			   fcpy_probe_differs(probes, 0, s)) {
			q->pos++;
		} else {
			fcpy_check(q);
		}
	}
	fcpy_note(FCPY_EVENT_STEPS, q->pos - from);
	/* If the matches alone were too dense to stop for, the next crawl is longer. */
	if ((q->found - before) * q->stop_cost > q->pos - from)
		q->crowding = min_t(size_t, 4 * q->crowding, FCPY_CRAWL_MAX);
}
