/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * A filter is patterns separated by commas. In a pattern, * is any text and ?
 * any character. It selects the cases whose name, or whose group's name, it
 * matches as a whole. The empty filter selects all.
 */
#ifndef _FC_BENCH_FILTER_H
#define _FC_BENCH_FILTER_H

#include "error.h"
#include "groups.h"

bool fc_filter_selects(const char *filter, const struct fc_case *c);

/* Returns -ENOENT if any of the patterns selects nothing. */
int fc_filter_check(const char *filter, const struct fc_group *const *groups,
		    struct fc_error *error);

#endif /* _FC_BENCH_FILTER_H */
