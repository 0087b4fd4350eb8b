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

/* The section follows a lead, which ends at an eighth of the threshold. */
static noinline size_t skip_in_section(const struct fcpy_probes *probes, const u8 *s, size_t n,
				       size_t pos, size_t threshold)
{
	FCPY_SECTION(section);
	size_t lead = round_down(threshold / 8, 16), skip;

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

/*
 * The fast path's first half: from @pos, which is 0 or FCPY_FIRST_SPAN, to the first
 * of @n positions that may start a match, or to @n.
 */
static __always_inline size_t skip(const struct fcpy_needle *needle, const u8 *s, size_t n,
				   size_t pos)
{
	size_t threshold, scaled = n >> needle->sampling_gain;

	/* So few positions do not make up for a sample that hits in vain. */
	if (n <= FCPY_FIRST_SPAN)
		return fcpy_filter_words(s, n, &needle->probes);
	if (scaled >= FCPY_THRESHOLD_MIN) {
		threshold = fcpy_section_threshold(&fcpy_plan.substring);
		if (fcpy_section_pays(scaled, threshold))
			return skip_in_section(&needle->probes, s, n, pos, threshold);
	}
	return pos + fcpy_skip_gpr(needle, s + pos, n - pos);
}

/*
 * The fast path's second half. *@pos is the first candidate among @positions, or
 * @positions if there is none. Returns whether it is a match. If not, no match starts
 * before the new *@pos, and *@third is the offset of a byte that tells the needle apart.
 */
static __always_inline bool is_match(const struct fcpy_needle *needle, const u8 *s,
				     size_t positions, size_t *pos, size_t *third)
{
	*third = needle->probes.at[2];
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

static __always_inline bool is_candidate(const struct fcpy_probes *probes, const u8 *s)
{
	return !fcpy_probe_differs(probes, 0, s) && !fcpy_probe_differs(probes, 1, s) &&
	       !fcpy_probe_differs(probes, 2, s);
}

static __always_inline void *find(const struct fcpy_needle *needle, const u8 *s, size_t n,
				  size_t pos)
{
	size_t positions = n - needle->m + 1, third;

	/* Where only one match fits, or short ones abut, skipping would take too long to start. */
	if (positions == 1)
		pos = !is_candidate(&needle->probes, s);
	else if ((needle->grams && positions > FCPY_FIRST_SPAN) ||
		 !is_candidate(&needle->probes, s + pos))
		pos = skip(needle, s, positions, pos);
	if (is_match(needle, s, positions, &pos, &third))
		return (void *)s + pos;
	return pos == positions ? NULL : fcpy_find_from(needle, s, n, pos, third);
}

void *FCPY_ENTRY(find)(const struct fastcopy_pattern *pattern, const void *s, size_t n)
{
	return unlikely(pattern->needle.m > n) ? NULL : find(&pattern->needle, s, n, 0);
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
	return is_match(&needle, s, positions, pos, third);
}

static noinline void *memmem_from(const u8 *s, size_t n, const u8 *bytes, size_t m, size_t pos,
				  size_t third)
{
	struct fcpy_needle needle __uninitialized;

	take_as_is(&needle, bytes, m);
	if (pos < FCPY_FIRST_SPAN)
		return fcpy_find_from(&needle, s, n, pos, third);
	return find(&needle, s, n, pos);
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
	return pos > n - m ? NULL : memmem_from(s, n, bytes, m, pos, third);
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
