// SPDX-License-Identifier: GPL-2.0-only
/* The search for the size from which one path beats another. */
#include "crossover.h"
#include "tuning.h"

static size_t next_size(size_t size)
{
	return size + (1UL << (63 - __builtin_clzl(size))) / 4;
}

size_t fcpy_crossover(bool (*holds)(size_t size), size_t from, size_t limit)
{
	unsigned int streak = 0;
	size_t first = from;

	for (size_t size = from; first <= limit; size = next_size(size)) {
		if (!holds(size)) {
			first = next_size(size);
			streak = 0;
		} else if (++streak == FCPY_CROSSOVER_STREAK) {
			return first;
		}
	}
	return FCPY_NEVER;
}
