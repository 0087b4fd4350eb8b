/* SPDX-License-Identifier: GPL-2.0-only */
/* The text that starts a run: "filter=Memmove* count=10 time_ms=5". */
#ifndef _FCPY_BENCH_OPTIONS_H
#define _FCPY_BENCH_OPTIONS_H

#include "groups.h"

#define FCPY_OPTIONS_MAX	512	/* bytes of text */
#define FCPY_COUNT_MAX	100
#define FCPY_TIME_MS_MAX	1000

/* What the text leaves out is empty or zero. */
struct fcpy_options {
	char filter[FCPY_OPTIONS_MAX];
	unsigned int count;
	unsigned int time_ms;
};

/* @text needs no terminator. Returns 0, -E2BIG, -EINVAL or -ERANGE. */
int fcpy_options_parse(struct fcpy_options *options, const char *text, size_t len,
		       struct fcpy_error *error);

/*
 * A filter is patterns separated by commas or bars. In a pattern, * is any text
 * and ? any character. It selects the cases whose name, or whose group's name, it
 * matches as a whole; if there are none, it is read more freely, step by step.
 * The empty filter selects all.
 */
struct fcpy_filter {
	const char *text;
	u8 readings[FCPY_OPTIONS_MAX / 2];	/* how freely to read each pattern */
};

/* Keeps @text. Returns -ENOENT if any of the patterns selects nothing, or -E2BIG. */
int fcpy_filter_init(struct fcpy_filter *filter, const char *text,
		     const struct fcpy_group *const *groups, struct fcpy_error *error);

bool fcpy_filter_selects(const struct fcpy_filter *filter, const struct fcpy_case *c);

#endif /* _FCPY_BENCH_OPTIONS_H */
