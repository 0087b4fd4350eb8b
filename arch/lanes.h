/* SPDX-License-Identifier: GPL-2.0-only */
/* The part of the plan by which an entry does a whole copy or fill itself. */
#ifndef _FCPY_LANES_H
#define _FCPY_LANES_H

/* The longest call that an entry has to branch on the length of */
#define FCPY_SHORT_MAX		32

/* Offsets in struct fcpy_lanes, for assembly */
#define FCPY_LANE_BRANCH_TO	0
#define FCPY_LANE_STRING_FROM	8
#define FCPY_LANE_STRING_SPAN	16
#define FCPY_LANE_CLIFF_FIRST	24
#define FCPY_LANE_CLIFF_MASK	28
#define FCPY_LANES_SIZE		48

#ifndef __ASSEMBLER__
#include "thresholds.h"

/**
 * struct fcpy_lanes - how the entry of a copy or fill takes a call
 * @branch_to: Up to here, 0 or FCPY_SHORT_MAX, by branches on its length. Other
 *	short calls take code that has none, which is better if they mispredict.
 * @string_from: From here by the string instruction,
 * @string_span: for this many lengths,
 * @cliff_first: but not a copy whose dst - src, less this,
 * @cliff_mask: has none of these bits. That is for the long path to judge.
 * @vector_from: For the long path: from here a warm section in place of that,
 * @vector_span: for this many lengths.
 *
 * Any mix of old and new values is safe. A back end need not use them.
 */
struct fcpy_lanes {
	size_t branch_to;
	size_t string_from;
	size_t string_span;
	u32 cliff_first;
	u32 cliff_mask;
	size_t vector_from;
	size_t vector_span;
};

extern struct fcpy_lanes fcpy_lanes[FCPY_NR_WRITERS];

/* With test hooks, an entry has these run the string instruction, which tell of it. */
void *fcpy_memmove_noted(void *dst, const void *src, size_t n);
void *fcpy_memset_noted(void *dst, int c, size_t n);
#endif

#endif /* _FCPY_LANES_H */
