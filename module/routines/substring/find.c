// SPDX-License-Identifier: GPL-2.0-only
/* memmem, count and find. first.h has their fast path. */

#include "first.h"
#include "setup.h"

static noinline void *find_in_section(const struct fastcopy_pattern *pattern, const u8 *s, size_t n,
				      size_t threshold)
{
	return fcpy_find_first(&pattern->needle, s, n, 0, true, threshold);
}

void *FCPY_ENTRY(find)(const struct fastcopy_pattern *pattern, const void *s, size_t n)
{
	const struct fcpy_needle *needle = &pattern->needle;
	size_t threshold;

	if (unlikely(needle->m > n))
		return NULL;
	threshold = fcpy_search_threshold(needle->grams, n - needle->m + 1);
	if (threshold)
		return find_in_section(pattern, s, n, threshold);
	return fcpy_find_first(needle, s, n, 0, false, 0);
}

/* With no time to study a needle, probe its ends and middle: they depend least on each other. */
static __always_inline void take_as_is(struct fcpy_needle *needle, const u8 *bytes, size_t m)
{
	needle->bytes = bytes;
	needle->folds = NULL;
	needle->m = m;
	needle->grams = NULL;
	fcpy_probe_set(&needle->probes, 0, bytes, m - 1);
	fcpy_probe_set(&needle->probes, 1, bytes, 0);
	fcpy_probe_set(&needle->probes, 2, bytes, m / 2);
	needle->probes.keep = ~0ULL;
}

/*
 * The fast path for a needle without a pattern, over the first positions only. The
 * needle then stays in registers, which halves the time of a search that ends early.
 */
static __always_inline bool matches_early(const u8 *s, size_t n, const u8 *bytes, size_t m,
					  size_t *pos, size_t *third)
{
	size_t positions = min_t(size_t, n - m + 1, FCPY_FIRST_SPAN);
	struct fcpy_needle needle;

	take_as_is(&needle, bytes, m);
	*pos = fcpy_filter_words(s, positions, &needle.probes);
	return fcpy_is_match(&needle, s, positions, pos, third);
}

/* After a candidate that was no match */
static noinline void *memmem_from(const u8 *s, size_t n, const u8 *bytes, size_t m, size_t pos,
				  size_t third)
{
	struct fcpy_needle needle __uninitialized;

	take_as_is(&needle, bytes, m);
	return fcpy_find_from(&needle, s, n, pos, third);
}

static noinline void *memmem_in_section(const u8 *s, size_t n, const u8 *bytes, size_t m,
					size_t threshold)
{
	struct fcpy_needle needle __uninitialized;

	take_as_is(&needle, bytes, m);
	return fcpy_find_first(&needle, s, n, FCPY_FIRST_SPAN, true, threshold);
}

/* No match starts in the first FCPY_FIRST_SPAN positions. */
static noinline void *memmem_rest(const u8 *s, size_t n, const u8 *bytes, size_t m)
{
	size_t positions = n - m + 1, threshold = fcpy_search_threshold(NULL, positions), pos, third;
	struct fcpy_needle needle;

	if (threshold)
		return memmem_in_section(s, n, bytes, m, threshold);
	take_as_is(&needle, bytes, m);
	pos = fcpy_skip_without_section(&needle, s, positions, FCPY_FIRST_SPAN);
	if (fcpy_is_match(&needle, s, positions, &pos, &third))
		return (void *)s + pos;
	return pos == positions ? NULL : memmem_from(s, n, bytes, m, pos, third);
}

void *FCPY_ENTRY(memmem)(const void *s, size_t n, const void *bytes, size_t m)
{
	size_t pos, third;

	if (unlikely(m > n))
		return NULL;
	if (unlikely(m < 2))
		return m ? FCPY_ENTRY(memchr)(s, *(const u8 *)bytes, n) : (void *)s;
	if (matches_early(s, n, bytes, m, &pos, &third))
		return (void *)s + pos;
	if (pos > n - m)
		return NULL;
	if (pos < FCPY_FIRST_SPAN)
		return memmem_from(s, n, bytes, m, pos, third);
	return memmem_rest(s, n, bytes, m);
}

static noinline size_t count_from(const u8 *s, size_t n, const u8 *bytes, size_t m, size_t pos,
				  size_t third)
{
	struct fcpy_needle needle __uninitialized;

	take_as_is(&needle, bytes, m);
	return fcpy_count_from(&needle, s, n, pos, third);
}

size_t FCPY_ENTRY(count)(const void *s, size_t n, const void *bytes, size_t m)
{
	size_t pos, third, found = 0;

	if (unlikely(m > n))
		return 0;
	if (unlikely(m < 2))
		return m ? FCPY_ENTRY(count_byte)(s, *(const u8 *)bytes, n) : n + 1;
	if (matches_early(s, n, bytes, m, &pos, &third)) {
		third = m / 2;
		/* Where long matches abut, a plain loop wastes nothing. */
		do {
			fcpy_note(FCPY_EVENT_STEPS, m);
			found++;
			pos += m;
		} while (m > 8 && pos <= n - m && fcpy_common_prefix(s + pos, bytes, m) == m);
	}
	return pos > n - m ? found : found + count_from(s, n, bytes, m, pos, third);
}

static bool works(u8 *a, u8 *b, size_t n)
{
	struct fcpy_needle needle;

	a[n - 2] = FCPY_CHECK_ABSENT;
	take_as_is(&needle, a + n - 3, 3);
	return fcpy_body(filter, a, n, &needle.probes) == n - 3;
}

/* The threshold counts positions, so the range is longer by the needle. */
static void trial(u8 *dst, u8 *src, size_t n)
{
	FCPY_ENTRY(memmem)(src, n + 5, "needle", 6);
}

static void race(struct fcpy_planner *p)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	fcpy_race_section(p, &p->plan.substring, FCPY_THRESHOLD_MIN);
}

const struct fcpy_family fcpy_family_substring = { .works = works, .race = race };
