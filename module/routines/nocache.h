/* SPDX-License-Identifier: GPL-2.0-only */
/* What nocache.c offers to lists and rectangles, and its races. */
#ifndef _FCPY_NOCACHE_H
#define _FCPY_NOCACHE_H

#include <linux/minmax.h>

#include "backend.h"
#include "plan.h"

struct fcpy_planner;

/*
 * Copies that are shorter than this on average take the ordinary way. Each costs a few
 * nanoseconds beside its bytes, in which ordinary stores write two lines.
 */
#define FCPY_NOCACHE_MEAN_FROM	(2 * FCPY_LINE)

/* The bytes in all from which @count copies bypass the cache */
static __always_inline size_t fcpy_nocache_from(size_t count)
{
	return count > 1 ? READ_ONCE(fcpy_plan.list_nocache) : READ_ONCE(fcpy_plan.copy_nocache);
}

/* And the length from which one of them does that touches no other: a shorter one is mostly ends. */
static __always_inline size_t fcpy_nocache_alone_from(size_t count)
{
	return min_t(size_t, fcpy_nocache_from(count), 512);
}

/*
 * About how many bytes of a list should bypass the cache, or 0 for none. To look at every
 * entry would cost short ones a third, so the first few and the last speak for all.
 */
static __always_inline size_t fcpy_nocache_bytes(const struct fastcopy_copy *list, size_t count)
{
	const size_t alone_from = fcpy_nocache_alone_from(count);
	bool follows = false;
	size_t bytes = 0;

	for (size_t i = 0; i < min_t(size_t, count, FCPY_AHEAD); i++) {
		bool leads = i + 1 < count && list[i + 1].dst == list[i].dst + list[i].n;

		if (follows || leads || list[i].n >= alone_from)
			bytes += list[i].n;
		follows = leads;
	}
	if (count > FCPY_AHEAD)
		bytes = max(bytes * count / FCPY_AHEAD, list[count - 1].n);
	return bytes >= max(fcpy_nocache_from(count), count * FCPY_NOCACHE_MEAN_FROM) ? bytes : 0;
}

/* Whether a rectangle should, as the list of its rows would */
static __always_inline bool fcpy_nocache_suits(struct fcpy_rect rect, size_t rows)
{
	bool touch = rect.dst_pitch == rect.width;

	return rect.width >= (touch ? FCPY_NOCACHE_MEAN_FROM : fcpy_nocache_alone_from(rows)) &&
	       rect.width * rows >= fcpy_nocache_from(rows);
}

void fcpy_stream_list(const struct fastcopy_copy *list, size_t count, size_t bytes);
void fcpy_stream_rect(void *dst, ptrdiff_t dst_pitch, const void *src, ptrdiff_t src_pitch,
		      size_t width, size_t rows);

void fcpy_race_nocache(struct fcpy_planner *p);

#endif /* _FCPY_NOCACHE_H */
