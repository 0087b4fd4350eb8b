/* SPDX-License-Identifier: GPL-2.0-only */
/* Lists and rectangles of copies, as C and assembly see them. */
#ifndef _FCPY_BATCH_H
#define _FCPY_BATCH_H

#include "config.h"

/*
 * The first and last line of both ranges are prefetched this many copies ahead.
 * That is 32 lines, as many misses as a core can have under way. From 4 to 16
 * measure alike. To prefetch the lines in between costs cached copies a fifth, and
 * gains little, as the CPU's own prefetcher finds them.
 */
#define FCPY_AHEAD		8

/* What a section is charged for a copy, beside its bytes: a line of each range may miss. */
#define FCPY_COPY_COST		128

/* A longer copy would not fit a section. Alone, it is as fast as it can be. */
#define FCPY_ENTRY_LONGEST	(FCPY_SECTION_MAX - FCPY_COPY_COST)

#ifndef __ASSEMBLER__
#include <fastcopy/fastcopy.h>

#include "prefetch.h"

/**
 * struct fcpy_list_stop - where a list's body stopped; returned in two registers
 * @next: the first entry that it did not copy
 * @room: what is left of the room that it was given
 */
struct fcpy_list_stop {
	const struct fastcopy_copy *next;
	size_t room;
};

/* The arguments of fastcopy_copy_rect() that describe a row and the step to the next */
struct fcpy_rect {
	void *dst;
	ptrdiff_t dst_pitch;
	const void *src;
	ptrdiff_t src_pitch;
	size_t width;
};

/* On arm64 a list in the cache has no time for more than one prefetch a copy; see its list.S. */
#ifdef __aarch64__
#define FCPY_PREFETCH_SPARINGLY	true
#else
#define FCPY_PREFETCH_SPARINGLY	false
#endif

static __always_inline void fcpy_prefetch_range(const void *p, size_t n)
{
	fcpy_prefetch(p);
	if (!FCPY_PREFETCH_SPARINGLY)
		fcpy_prefetch(p + n - 1);
}

static __always_inline void fcpy_rect_skip(struct fcpy_rect *rect, ptrdiff_t rows)
{
	rect->dst += rows * rect->dst_pitch;
	rect->src += rows * rect->src_pitch;
}
#endif

#endif /* _FCPY_BATCH_H */
