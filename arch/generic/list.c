// SPDX-License-Identifier: GPL-2.0-only
/* Lists and rectangles: the architecture's own copy, with later ones prefetched. */
#include "backend.h"

struct fcpy_list_stop fcpy_list_gpr(const struct fastcopy_copy *next,
				    const struct fastcopy_copy *end, size_t room,
				    size_t string_from)
{
	for (; next < end && next->n + FCPY_COPY_COST <= room; next++) {
		if (end - next > FCPY_AHEAD) {
			fcpy_prefetch_range(next[FCPY_AHEAD].src, next[FCPY_AHEAD].n);
			fcpy_prefetch_range(next[FCPY_AHEAD].dst, next[FCPY_AHEAD].n);
		}
		room -= next->n + FCPY_COPY_COST;
		if (next->n)
			FCPY_ENTRY(memcpy)(next->dst, next->src, next->n);
	}
	return (struct fcpy_list_stop){ next, room };
}

void fcpy_rect_gpr(const struct fcpy_rect *rect, size_t rows, size_t string_from)
{
	for (struct fcpy_rect row = *rect; rows; rows--, fcpy_rect_skip(&row, 1)) {
		if (rows > FCPY_AHEAD) {
			fcpy_prefetch_range(row.src + FCPY_AHEAD * row.src_pitch, row.width);
			fcpy_prefetch_range(row.dst + FCPY_AHEAD * row.dst_pitch, row.width);
		}
		FCPY_ENTRY(memcpy)(row.dst, row.src, row.width);
	}
}
