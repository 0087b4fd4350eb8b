/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * A filter is patterns separated by commas or bars. In a pattern, * is any text
 * and ? any character. It selects the cases whose name, or whose group's name, it
 * matches as a whole; if there are none, it is read more freely, step by step.
 * The empty filter selects all.
 */
#ifndef _FCPY_BENCH_FILTER_H
#define _FCPY_BENCH_FILTER_H

#include "groups.h"
#include "options.h"

struct fcpy_filter {
	const char *text;
	u8 readings[FCPY_OPTIONS_MAX / 2];	/* how freely to read each pattern */
};

/* Keeps @text. Returns -ENOENT if any of the patterns selects nothing, or -E2BIG. */
int fcpy_filter_init(struct fcpy_filter *filter, const char *text,
		     const struct fcpy_group *const *groups, struct fcpy_error *error);

bool fcpy_filter_selects(const struct fcpy_filter *filter, const struct fcpy_case *c);

#endif /* _FCPY_BENCH_FILTER_H */
