// SPDX-License-Identifier: GPL-2.0-only
/* Making and freeing a set, and choosing its method. */

#include <linux/minmax.h>

#include "automaton.h"
#include "backend.h"
#include "effort.h"
#include "filter.h"
#include "substring/types.h"

/* The shift-or takes as long for 1 KiB as a pattern does for about this many samples. */
#define SAMPLES_MAX	512

/* A pattern is one block of about four times its needle. This keeps it within a page. */
#define PATTERN_LEN_MAX	(FCPY_PAGE / 8)

/* Returns the needles' bytes in all, or an error. It reads none of them. */
static long check_needles(const struct fastcopy_needle *needles, size_t count)
{
	size_t bytes = 0;

	if (!count)
		return -EINVAL;
	if (count > FASTCOPY_SET_MAX)
		return -E2BIG;
	for (size_t i = 0; i < count; i++) {
		if (!needles[i].len)
			return -EINVAL;
		if (needles[i].len > FASTCOPY_SET_BYTES_MAX - bytes)
			return -E2BIG;
		bytes += needles[i].len;
		fcpy_set_yield(i);
	}
	return bytes;
}

/*
 * Counts the patterns' samples in 1 KiB, without vectors. A pattern takes one in about
 * its needle's length, or for a short needle the time of one in four bytes.
 */
static bool patterns_are_faster(const struct fastcopy_needle *needles, size_t count)
{
	size_t samples = 0;

	if (count > FCPY_PATTERNS_MAX)
		return false;
	for (size_t i = 0; i < count; i++) {
		if (needles[i].len > PATTERN_LEN_MAX)
			return false;
		samples += 1024 / clamp_t(size_t, needles[i].len * 3 / 4, 4, 255);
	}
	return samples <= SAMPLES_MAX;
}

static int add_patterns(struct fastcopy_set *set, const struct fastcopy_needle *needles,
			size_t count, unsigned int flags)
{
	for (size_t i = 0; i < count; i++) {
		struct fastcopy_pattern *pattern;

		pattern = FCPY_ENTRY(pattern_alloc)(needles[i].bytes, needles[i].len, flags,
						    FCPY_SET_GFP);
		if (IS_ERR(pattern))
			return PTR_ERR(pattern);
		set->bytes += fcpy_pattern_bytes(needles[i].len, flags) +
			      (pattern->grams.rank ? 1 << FCPY_GRAM_BITS : 0);
		set->lengths[i] = needles[i].len;
		set->patterns[set->nr_patterns++] = pattern;
	}
	return 0;
}

struct fastcopy_set *FCPY_ENTRY(set_alloc)(const struct fastcopy_needle *needles, size_t count,
					   unsigned int flags)
{
	bool ignore_case = flags & FASTCOPY_IGNORE_CASE;
	struct fastcopy_set *set;
	long bytes;
	int err;

	might_sleep();
	bytes = flags & ~FASTCOPY_IGNORE_CASE ? -EINVAL : check_needles(needles, count);
	if (bytes < 0)
		return ERR_PTR(bytes);
	set = fcpy_set_array(1, sizeof(*set));
	if (!set)
		return ERR_PTR(-ENOMEM);

	err = fcpy_set_filter_build(&set->filter, needles, count, ignore_case) ?:
	      fcpy_automaton_build(&set->automaton, needles, count, bytes, ignore_case);
	if (!err && patterns_are_faster(needles, count))
		err = add_patterns(set, needles, count, flags);
	if (err) {
		FCPY_ENTRY(set_free)(set);
		return ERR_PTR(err);
	}
	set->bytes += sizeof(*set) + fcpy_set_filter_bytes(&set->filter) +
		      fcpy_automaton_bytes(&set->automaton);
	return set;
}

void FCPY_ENTRY(set_free)(struct fastcopy_set *set)
{
	if (!set || IS_ERR(set))
		return;
	for (unsigned int i = 0; i < set->nr_patterns; i++)
		FCPY_ENTRY(pattern_free)(set->patterns[i]);
	fcpy_set_filter_free(&set->filter);
	fcpy_automaton_free(&set->automaton);
	kvfree(set);
}
