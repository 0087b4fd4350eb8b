/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * A filter is patterns separated by commas. In a pattern, * is any text and ?
 * any character. It selects the cases whose name, or whose group's name, it
 * matches as a whole. The empty filter selects all.
 */
#ifndef _FCPY_BENCH_FILTER_H
#define _FCPY_BENCH_FILTER_H

#include "error.h"
#include "groups.h"

bool fcpy_filter_selects(const char *filter, const struct fcpy_case *c);

/* Returns -ENOENT if any of the patterns selects nothing. */
int fcpy_filter_check(const char *filter, const struct fcpy_group *const *groups,
		      struct fcpy_error *error);

#endif /* _FCPY_BENCH_FILTER_H */
