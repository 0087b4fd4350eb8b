/* SPDX-License-Identifier: GPL-2.0-only */
/* The kernel's textsearch algorithms, and ours behind the same interface, for the native benchmark. */
#ifndef _FCPY_BENCH_CASES_RIVALS_H
#define _FCPY_BENCH_CASES_RIVALS_H

enum fcpy_rival { FCPY_BM, FCPY_KMP, FCPY_NR_RIVALS, FCPY_TS_FASTCOPY = FCPY_NR_RIVALS };

struct ts_config;

/* NULL if there is no memory */
struct ts_config *fcpy_rival_prepare(enum fcpy_rival rival, const void *needle, size_t m,
				     bool ignore_case);

/* The offset of the first match, or -1 */
int fcpy_rival_find(struct ts_config *conf, const void *s, size_t n);

/* The same, with each byte a block of its own */
int fcpy_rival_find_in_bytes(struct ts_config *conf, const void *s, size_t n);

/* The number of matches, by textsearch_next() */
size_t fcpy_rival_count(struct ts_config *conf, const void *s, size_t n);

#endif /* _FCPY_BENCH_CASES_RIVALS_H */
