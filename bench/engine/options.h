/* SPDX-License-Identifier: GPL-2.0-only */
/* The text that starts a run: "filter=Memmove* count=10 time_ms=5". */
#ifndef _FC_BENCH_OPTIONS_H
#define _FC_BENCH_OPTIONS_H

#include "error.h"

#define FC_OPTIONS_MAX	512	/* bytes of text */
#define FC_COUNT_MAX	100
#define FC_TIME_MS_MAX	1000

/* What the text leaves out is empty or zero. */
struct fc_options {
	char filter[FC_OPTIONS_MAX];
	unsigned int count;
	unsigned int time_ms;
};

/* @text needs no terminator. Returns 0, -E2BIG, -EINVAL or -ERANGE. */
int fc_options_parse(struct fc_options *options, const char *text, size_t len,
		     struct fc_error *error);

#endif /* _FC_BENCH_OPTIONS_H */
