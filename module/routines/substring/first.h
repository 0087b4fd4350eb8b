/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The fast path of substring search.
 *
 * Most searches have no candidate, or their first is a match. So the fast path skips
 * to the first candidate and compares it, with no state to set up. Only if that does
 * not decide the search does it hand over to engine.c.
 *
 * It is all in line, because under Safe RET a return costs as much as to filter 100
 * bytes. Each user has two copies: one that makes no call, and one with a section, to
 * which it jumps.
 */
#ifndef _FCPY_SUBSTRING_FIRST_H
#define _FCPY_SUBSTRING_FIRST_H

#include <linux/minmax.h>

#include "compat.h"
#include "engine.h"
#include "section.h"
#include "skip.h"

static __always_inline bool fcpy_is_candidate(const struct fcpy_probes *probes, const u8 *s)
{
	return !fcpy_probe_differs(probes, 0, s) && !fcpy_probe_differs(probes, 1, s) &&
	       !fcpy_probe_differs(probes, 2, s);
}

/* The threshold, if a search of so many positions should open a section; or else 0 */
static __always_inline size_t fcpy_search_threshold(const struct fcpy_grams *grams, size_t positions)
{
	size_t scaled = positions >> fcpy_sampling_gain(grams), threshold;

	if (scaled < FCPY_THRESHOLD_MIN)
		return 0;
	threshold = fcpy_section_threshold(&fcpy_plan.substring);
	return fcpy_section_pays(scaled, threshold) ? threshold : 0;
}

/* The section follows a lead, which ends at an eighth of the threshold. */
static __always_inline size_t fcpy_skip_in_section(const struct fcpy_probes *probes, const u8 *s,
						   size_t n, size_t pos, size_t threshold)
{
	FCPY_SECTION(section);
	size_t lead = round_down(threshold / 8, 16), skip;

	if (pos < lead) {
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

/* From @pos, which is 0 or FCPY_FIRST_SPAN, to the first of @n positions that may start a match */
static __always_inline size_t fcpy_skip_without_section(const struct fcpy_needle *needle,
							const u8 *s, size_t n, size_t pos)
{
	/* So few positions do not make up for a sample that hits in vain. */
	if (needle->grams && n > FCPY_FIRST_SPAN)
		return pos + fcpy_sample_grams(needle, s + pos, n - pos);
	/* Where only one match fits, or short ones abut, skipping would take too long to start. */
	if (fcpy_is_candidate(&needle->probes, s + pos))
		return pos;
	return n == 1 ? n : pos + fcpy_filter_gpr(s + pos, n - pos, &needle->probes);
}

/*
 * *@pos is the first candidate among @positions, or @positions if there is none.
 * Returns whether it is a match. If not, no match starts before the new *@pos, and
 * *@third is the offset of a byte that tells the needle apart.
 */
static __always_inline bool fcpy_is_match(const struct fcpy_needle *needle, const u8 *s,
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

/*
 * The first match from @pos on; the needle fits in @n bytes. With @vector, a constant,
 * @threshold is that of fcpy_search_threshold().
 */
static __always_inline void *fcpy_find_first(const struct fcpy_needle *needle, const u8 *s,
					     size_t n, size_t pos, bool vector, size_t threshold)
{
	size_t positions = n - needle->m + 1, third;

	if (!vector)
		pos = fcpy_skip_without_section(needle, s, positions, pos);
	else if (!fcpy_is_candidate(&needle->probes, s + pos))
		pos = fcpy_skip_in_section(&needle->probes, s, positions, pos, threshold);
	if (fcpy_is_match(needle, s, positions, &pos, &third))
		return (void *)s + pos;
	return pos == positions ? NULL : fcpy_find_from(needle, s, n, pos, third);
}

#endif /* _FCPY_SUBSTRING_FIRST_H */
