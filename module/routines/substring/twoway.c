// SPDX-License-Identifier: GPL-2.0-only
/*
 * The critical factorisation of Crochemore and Perrin's Two-Way algorithm, in
 * O(m) time and constant space.
 */

#include <linux/minmax.h>

#include "engine.h"

struct suffix {
	size_t start;
	size_t period;
};

/* The suffix that sorts last, with every byte XORed with @flip */
static struct suffix greatest_suffix(const u8 *needle, size_t m, u8 flip)
{
	struct suffix best = { .start = 0, .period = 1 };
	size_t next = 1;

	/* needle[best.start] up to needle[next - 1] has the period best.period. */
	while (next < m) {
		u8 have = needle[next] ^ flip;
		u8 expect = needle[next - best.period] ^ flip;

		if (have == expect) {
			next += fcpy_common_prefix(needle + next,
						   needle + next - best.period,
						   m - next);
		} else if (have < expect) {
			best.period = ++next - best.start;
		} else {
			/* The last, unfinished repetition sorts later. */
			best.start = next - (next - best.start) % best.period;
			best.period = 1;
			next = best.start + 1;
		}
	}
	return best;
}

void fcpy_twoway_prepare(struct fcpy_twoway *tw, const u8 *needle, size_t m)
{
	struct suffix up = greatest_suffix(needle, m, 0);
	struct suffix down = greatest_suffix(needle, m, 0xff);
	struct suffix right = up.start > down.start ? up : down;

	fcpy_note(FCPY_EVENT_PREPARE, m);
	tw->split = right.start;
	if (fcpy_common_prefix(needle, needle + right.period, right.start) ==
	    right.start) {
		/* The whole needle has the right part's period. */
		tw->shift = right.period;
		tw->overlap = m - right.period;
	} else {
		tw->shift = max(right.start, m - right.start) + 1;
		tw->overlap = 0;
	}
}
