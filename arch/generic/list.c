// SPDX-License-Identifier: GPL-2.0-only
/* Lists and rectangles: the architecture's own copy, with later ones prefetched. */
#include "backend.h"

void fcpy_list_registers(const struct fastcopy_copy *next, const struct fastcopy_copy *end,
			 size_t string_from, bool appends, bool even)
{
	for (; next < end; next++) {
		if (end - next > FCPY_AHEAD) {
			fcpy_prefetch_range(next[FCPY_AHEAD].src, next[FCPY_AHEAD].n);
			if (!appends)
				fcpy_prefetch_range(next[FCPY_AHEAD].dst, next[FCPY_AHEAD].n);
		}
		if (next->n)
			FCPY_ENTRY(memcpy)(next->dst, next->src, next->n);
	}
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
