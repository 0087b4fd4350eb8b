/* SPDX-License-Identifier: GPL-2.0-only */
/* Every case of the benchmark, and how to walk them. */
#ifndef _FCPY_BENCH_GROUPS_H
#define _FCPY_BENCH_GROUPS_H

#include "case.h"

#define FCPY_NAME_MAX	64

/* Only the native program has their rivals: the kernel's bm and kmp, and other libraries. */
#ifdef FCPY_BENCH_NATIVE
#define FCPY_PACKET_GROUPS(X)	X(find) X(pieces) X(textsearch) X(sets)
#else
#define FCPY_PACKET_GROUPS(X)
#endif

#ifdef FCPY_BENCH_HYPERSCAN
#define FCPY_HYPERSCAN_GROUPS(X) \
	X(hs_few_text) X(hs_few_random) X(hs_many_text) X(hs_many_random) X(hs_similar)
#else
#define FCPY_HYPERSCAN_GROUPS(X)
#endif

#define FCPY_GROUPS(X)							\
	X(noise) X(memmove) X(overlap) X(alias) X(mixed) X(even) X(large) X(memcpy) \
	X(memset) X(memset_large) X(uncached) \
	X(lists) X(lists_mixed) X(lists_long) X(lists_uncached) X(lists_appended) \
	X(lists_few) X(rects) X(rects_whole) \
	X(nocache) X(nocache_log) X(nocache_zero) X(nocache_misuse) \
	X(memcmp) X(memcmp_mixed) X(equal) X(mismatch) \
	X(memchr) X(memchr_inv) X(index) X(count) \
	X(memmem) X(hostile) X(dense) FCPY_PACKET_GROUPS(X) FCPY_HYPERSCAN_GROUPS(X) \
	X(early) \
	X(arrays) X(arrays_sizes) X(puts) X(put_calls) \
	X(varints) X(varints_mixed) X(records)

#define FCPY_DECLARE_GROUP(name)	extern const struct fcpy_group fcpy_group_##name;
FCPY_GROUPS(FCPY_DECLARE_GROUP)

/* In the order of the report; ends with NULL. */
extern const struct fcpy_group *const fcpy_groups[];

struct fcpy_case {
	const struct fcpy_group *group;
	const struct fcpy_series *series;
	size_t size;
	char name[FCPY_NAME_MAX];

	/* The place of the next case */
	const struct fcpy_group *const *next_group;
	unsigned int next_series, next_size;
};

bool fcpy_case_next(struct fcpy_case *c);

#define fcpy_for_each_case(c, groups) \
	for (struct fcpy_case c = { .next_group = (groups) }; fcpy_case_next(&c);)

#endif /* _FCPY_BENCH_GROUPS_H */
