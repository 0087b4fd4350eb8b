/* SPDX-License-Identifier: GPL-2.0-only */
/* The unit tests of the benchmark, and the host that they run it on. */
#ifndef _FCPY_TESTS_BENCH_CHECK_H
#define _FCPY_TESTS_BENCH_CHECK_H

#include "run.h"

void check(bool passed, const char *file, int line, const char *what);
void check_equal(long long got, long long wanted, const char *file, int line,
		 const char *what);
void check_has(const char *text, const char *part, const char *file, int line);

#define CHECK(condition)	check(condition, __FILE__, __LINE__, #condition)
#define CHECK_EQ(got, wanted)	check_equal(got, wanted, __FILE__, __LINE__, #got)
#define CHECK_HAS(text, part)	check_has(text, part, __FILE__, __LINE__)

/* Nothing here is timed: the clock moves only when a test moves it. */
extern struct fake_host {
	u64 now_ns;
	u64 clock_ns;			/* what a reading takes */
	size_t alloc_limit;		/* larger allocations fail; 0: none */
	unsigned int live;		/* allocations not yet freed */
	unsigned int yields;
	unsigned int interrupt_at;	/* that yield and later ones; 0: none */
} host;

/* What @print makes of @results; valid until the next call. */
const char *printed(void (*print)(void *out, const struct fcpy_results *results),
		    const struct fcpy_results *results);

void test_stats(void);
void test_options(void);
void test_engine(void);
void test_report(void);
void test_schedule(void);

#endif /* _FCPY_TESTS_BENCH_CHECK_H */
