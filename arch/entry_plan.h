/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The plan in the form that the entries read: each of their choices is one
 * comparison. fcpy_plan_use() derives it, and nothing else writes it.
 */
#ifndef _FCPY_ENTRY_PLAN_H
#define _FCPY_ENTRY_PLAN_H

/* The longest call that the short methods take */
#define FCPY_SHORT_MAX			32

/* Offsets in struct fcpy_entry_plan, for assembly */
#define FCPY_COPY_BRANCHES_TO		0
#define FCPY_COPY_STRING_FROM		8
#define FCPY_COPY_STRING_SPAN		16
#define FCPY_COPY_LONG_FROM		24
#define FCPY_CLIFF_FIRST		32
#define FCPY_CLIFF_MASK			36
#define FCPY_COMPARE_LONG_FROM		40
#define FCPY_SEARCH_LONG_FROM		48
#define FCPY_FILL_BRANCHES_TO		56
#define FCPY_FILL_STRING_FROM		64
#define FCPY_FILL_STRING_SPAN		72
#define FCPY_FILL_LONG_FROM		80

#ifndef __ASSEMBLER__
#include <linux/types.h>

/**
 * struct fcpy_write_entry - how the entry of a copy or fill takes a call
 * @branches_to: up to this length, by branches on the length; 0 if the plan is flat
 * @string_from: from this length, by the string instruction,
 * @string_span: for this many lengths: up to where a section may replace it
 * @long_from: other calls go to the long path from this length
 */
struct fcpy_write_entry {
	size_t branches_to;
	size_t string_from;
	size_t string_span;
	size_t long_from;
};

/**
 * struct fcpy_entry_plan - all that the entries know of the plan
 * @copy: memmove and memcpy
 * @cliff_first: if dst - src, less this,
 * @cliff_mask: has none of these bits, a copy may be on a cliff. This one test
 *	covers all the cliffs of the plan, and a few distances beside them.
 * @compare_long_from: a comparison goes to the long path from this length
 * @search_long_from: and memchr from this one
 * @fill: memset
 */
struct fcpy_entry_plan {
	struct fcpy_write_entry copy;
	u32 cliff_first;
	u32 cliff_mask;
	size_t compare_long_from;
	size_t search_long_from;
	struct fcpy_write_entry fill;
};

extern struct fcpy_entry_plan fcpy_entry_plan;
#endif

#endif /* _FCPY_ENTRY_PLAN_H */
