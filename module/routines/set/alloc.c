// SPDX-License-Identifier: GPL-2.0-only
/* Making and freeing a set, and choosing its method. */

#include <linux/minmax.h>

#include "automaton.h"
#include "backend.h"
#include "effort.h"
#include "filter.h"

/* The vector filter of a set takes about as long as that of three patterns. */
#define ALWAYS_PATTERNS	3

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
	}
	return bytes;
}

/*
 * Compares the samples that each method takes in 1 KiB, without vectors. A pattern
 * takes one in about its needle's length, or for a short needle the time of one in four
 * bytes. A set's sample takes up to twice as long as a pattern's.
 */
static bool patterns_are_faster(const struct fastcopy_set *set,
				const struct fastcopy_needle *needles, size_t count)
{
	size_t samples = 0;

	if (count > FCPY_PATTERNS_MAX)
		return false;
	for (size_t i = 0; i < count; i++) {
		if (needles[i].len > FASTCOPY_PATTERN_MAX)
			return false;
		samples += 1024 / clamp_t(size_t, needles[i].len * 3 / 4, 4, 255);
	}
	return count <= ALWAYS_PATTERNS || samples <= 2 * 1024 / set->filter.stride;
}

static int add_patterns(struct fastcopy_set *set, const struct fastcopy_needle *needles,
			size_t count, unsigned int flags)
{
	for (size_t i = 0; i < count; i++) {
		struct fastcopy_pattern *pattern =
			FCPY_ENTRY(pattern_alloc)(needles[i].bytes, needles[i].len, flags, GFP_KERNEL);

		if (IS_ERR(pattern))
			return PTR_ERR(pattern);
		set->lengths[i] = needles[i].len;
		set->patterns[set->nr_patterns++] = pattern;
	}
	return 0;
}

struct fastcopy_set *FCPY_ENTRY(set_alloc)(const struct fastcopy_needle *needles, size_t count,
					   unsigned int flags)
{
	long bytes = flags & ~FASTCOPY_IGNORE_CASE ? -EINVAL : check_needles(needles, count);
	bool ignore_case = flags & FASTCOPY_IGNORE_CASE;
	struct fastcopy_set *set;
	int err;

	might_sleep();
	if (bytes < 0)
		return ERR_PTR(bytes);
	set = fcpy_set_array(1, sizeof(*set));
	if (!set)
		return ERR_PTR(-ENOMEM);

	err = fcpy_set_filter_build(&set->filter, needles, count, ignore_case) ?:
	      fcpy_automaton_build(&set->automaton, needles, count, bytes, ignore_case);
	if (!err && patterns_are_faster(set, needles, count))
		err = add_patterns(set, needles, count, flags);
	if (err) {
		FCPY_ENTRY(set_free)(set);
		return ERR_PTR(err);
	}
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
