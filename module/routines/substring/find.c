// SPDX-License-Identifier: GPL-2.0-only
/*
 * memmem, count and find, and their fast path.
 *
 * Most searches have no candidate, or their first is a match. So the fast path skips
 * to the first candidate and compares it, with no state to set up. Only if that
 * does not decide the search does it hand over to engine.c.
 */

#include <linux/minmax.h>

#include "compat.h"
#include "engine.h"
#include "section.h"
#include "setup.h"

/* The lead is an eighth of the threshold, and two steps of the filter at least. */
static noinline size_t skip_in_section(const struct fcpy_probes *probes, const u8 *s, size_t n,
				       size_t threshold)
{
	size_t lead = max_t(size_t, round_down(threshold / 8, 16), 32), pos = 0, skip;
	FCPY_SECTION(section);

	while (FCPY_USE_WORDS && pos < lead && !fcpy_has_pair(probes, s + pos))
		pos += 16;
	if (unlikely(pos < lead)) {
		pos += fcpy_filter_gpr(s + pos, lead - pos, probes);
		if (pos < lead)
			return pos;
	}
	if (!fcpy_section_open(&section))
		return pos;
	skip = fcpy_vector(filter, s + pos, min_t(size_t, n - pos, FCPY_CHUNK), probes);
	fcpy_section_charge(&section, skip);
	fcpy_section_close(&section);
	return pos + skip;
}

/* How many of the @n positions from @s are sure not to start a match */
static __always_inline size_t skip(const struct fcpy_needle *needle, const u8 *s, size_t n)
{
	size_t threshold, scaled;

	/* Where matches abut, or only one fits, a word at a time would be too slow to start. */
	if (!fcpy_probe_differs(&needle->probes, 0, s) &&
	    !fcpy_probe_differs(&needle->probes, 1, s) && !fcpy_probe_differs(&needle->probes, 2, s))
		return 0;
	if (n == 1)
		return 1;
	if (n <= FCPY_FIRST_SPAN)
		return fcpy_filter_words(s, n, &needle->probes);

	scaled = n >> needle->sampling_gain;
	if (scaled >= FCPY_THRESHOLD_MIN) {
		threshold = fcpy_section_threshold(&fcpy_plan.substring);
		if (fcpy_section_pays(scaled, threshold))
			return skip_in_section(&needle->probes, s, n, threshold);
	}
	return fcpy_skip_gpr(needle, s, n);
}

/*
 * The fast path. Returns whether there is a match at *@pos; none starts before it.
 * If not, *@third is the offset of the needle's byte that differed.
 */
static __always_inline bool first_candidate(const struct fcpy_needle *needle, const u8 *s,
					    size_t n, size_t *pos, size_t *third)
{
	size_t positions = n - needle->m + 1;

	*pos = skip(needle, s, positions);
	*third = 0;
	fcpy_note(FCPY_EVENT_STEPS, *pos);
	if (likely(*pos == positions))
		return false;
	*third = fcpy_mismatch(needle, s + *pos, 0, needle->m);
	fcpy_note(FCPY_EVENT_STEPS, *third + 1);
	if (*third == needle->m)
		return true;
	++*pos;
	return false;
}

static __always_inline void *find(const struct fcpy_needle *needle, const u8 *s, size_t n)
{
	size_t pos, third;

	if (first_candidate(needle, s, n, &pos, &third))
		return (void *)s + pos;
	return pos > n - needle->m ? NULL : fcpy_find_from(needle, s, n, pos, third);
}

void *FCPY_ENTRY(find)(const struct fastcopy_pattern *pattern, const void *s, size_t n)
{
	return unlikely(pattern->needle.m > n) ? NULL : find(&pattern->needle, s, n);
}

/* With no time to study a needle, probe its ends and middle: they depend least on each other. */
static __always_inline void take_as_is(struct fcpy_needle *needle, const u8 *bytes, size_t m)
{
	needle->bytes = bytes;
	needle->folds = NULL;
	needle->m = m;
	needle->grams = NULL;
	needle->sampling_gain = 0;
	fcpy_probe_set(&needle->probes, 0, bytes, m - 1);
	fcpy_probe_set(&needle->probes, 1, bytes, 0);
	fcpy_probe_set(&needle->probes, 2, bytes, m / 2);
	needle->probes.keep = ~0ULL;
}

void *FCPY_ENTRY(memmem)(const void *s, size_t n, const void *bytes, size_t m)
{
	struct fcpy_needle needle __uninitialized;

	if (unlikely(m > n))
		return NULL;
	if (unlikely(m < 2))
		return m ? FCPY_ENTRY(memchr)(s, *(const u8 *)bytes, n) : (void *)s;
	take_as_is(&needle, bytes, m);
	return find(&needle, s, n);
}

size_t FCPY_ENTRY(count)(const void *s, size_t n, const void *bytes, size_t m)
{
	struct fcpy_needle needle __uninitialized;
	size_t pos, third, found = 0;

	if (unlikely(m > n))
		return 0;
	if (unlikely(m < 2))
		return m ? FCPY_ENTRY(count_byte)(s, *(const u8 *)bytes, n) : n + 1;
	take_as_is(&needle, bytes, m);
	if (first_candidate(&needle, s, n, &pos, &third)) {
		third = m / 2;
		/* Where long matches abut, a plain loop wastes nothing. */
		do {
			fcpy_note(FCPY_EVENT_STEPS, m);
			found++;
			pos += m;
		} while (m > 8 && pos <= n - m && fcpy_common_prefix(s + pos, bytes, m) == m);
	}
	return pos > n - m ? found : found + fcpy_count_from(&needle, s, n, pos, third);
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

const struct fcpy_family fcpy_family_substring = { works, race };
