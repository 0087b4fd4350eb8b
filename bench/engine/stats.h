/* SPDX-License-Identifier: GPL-2.0-only */
/* Statistics in integers: the kernel has no floating point. */
#ifndef _FCPY_BENCH_STATS_H
#define _FCPY_BENCH_STATS_H

#include "host.h"

/* Ratios are in these units. */
#define FCPY_RATIO_ONE	1000

/* No sample is larger: 1000 seconds, in picoseconds. */
#define FCPY_SAMPLE_MAX	1000000000000000ULL

void fcpy_sort(u64 *samples, unsigned int n);

/* These take at least one sample, sorted, and none of them zero. */
u64 fcpy_median(const u64 *sorted, unsigned int n);

/* Half the interquartile range, in percent of the median. */
unsigned int fcpy_spread(const u64 *sorted, unsigned int n);

/* The two-sided Mann-Whitney U test: whether p < 0.05. */
bool fcpy_differ(const u64 *a, unsigned int na, const u64 *b, unsigned int nb);

u64 fcpy_ratio(u64 dividend, u64 divisor);

/* Starts as zeros. */
struct fcpy_geomean {
	s64 log_sum;
	unsigned int n;
};

void fcpy_geomean_add(struct fcpy_geomean *mean, u64 dividend, u64 divisor);
u64 fcpy_geomean_ratio(const struct fcpy_geomean *mean);

#endif /* _FCPY_BENCH_STATS_H */
