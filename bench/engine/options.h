/* SPDX-License-Identifier: GPL-2.0-only */
/* The text that starts a run: "filter=Memmove* count=10 time_ms=5". */
#ifndef _FCPY_BENCH_OPTIONS_H
#define _FCPY_BENCH_OPTIONS_H

#include "host.h"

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

#endif /* _FCPY_BENCH_OPTIONS_H */
