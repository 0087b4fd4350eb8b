// SPDX-License-Identifier: GPL-2.0-only
/* count_byte. */
#include "harness.h"

#define MIB	(1UL << 20)

static size_t naive_count(const u8 *s, u8 c, size_t n)
{
	size_t count = 0;

	while (n--)
		count += *s++ == c;
	return count;
}

static void check_count(struct kunit *test, const u8 *s, u8 c, size_t n, size_t want)
{
	int passed = fcpy_dirty_int(c);
	size_t count = fastcopy_count_byte(s, passed, n);

	FCPY_CHECK(test, count == want, "%zu of %#x, not %zu: %zu bytes at alignment %zu",
		   count, passed, want, n, (size_t)s % FCPY_PAGE);
}

static void fill_mixed(u8 *p, u8 c, size_t n)
{
	fcpy_decoy_fill(p, c, n);
	for (size_t i = 0; i < n; i += fcpy_random_below(6))
		p[i] = c;
}

static void count_mixed(struct kunit *test)
{
	fill_mixed(fcpy_arena[0], 0xfd, FCPY_ARENA_SIZE);
	fcpy_for_each_try(n, try) {
		const u8 *s = fcpy_arena[0] + fcpy_place(n, try);

		check_count(test, s, 0xfd, n, naive_count(s, 0xfd, n));
	}
}

/* A byte that is counted twice, or not at all, or from outside, shows here. */
static void count_all_or_none(struct kunit *test)
{
	memset(fcpy_arena[0], 0, FCPY_ARENA_SIZE);
	fcpy_for_each_try(n, try) {
		const u8 *s = fcpy_arena[0] + fcpy_place(n, try);

		check_count(test, s, 0, n, n);
		if (n <= FCPY_DENSE_MAX)
			check_count(test, s, 1 << try % 8, n, 0);
	}
}

static void count_every_byte_value(struct kunit *test)
{
	u8 *s = fcpy_arena[0];

	for (unsigned int c = 0; c <= 0xff; c++) {
		fill_mixed(s, c, FCPY_DENSE_MAX);
		for (size_t n = 1; n <= FCPY_DENSE_MAX; n = 4 * n + 3)
			check_count(test, s, c, n, naive_count(s, c, n));
	}
}

/* A lane of eight bits fills after 255 vectors, or 255 rounds of several. */
static void lane_counters_do_not_overflow(struct kunit *test)
{
	u8 *s = fcpy_test_map(test, MIB);

	memset(s, 0x80, MIB);
	check_count(test, s, 0x80, MIB, 1048576);
	for (size_t width = 8; width <= FCPY_SCAN_BLOCK; width *= 2) {
		for (size_t n = 255 * width - 1; n <= 257 * width; n += width / 2)
			check_count(test, s + MIB - n, 0x80, n, n);
	}
}

FCPY_SUITE(count,
	   FCPY_CASE(count_mixed),
	   FCPY_CASE(count_all_or_none),
	   FCPY_CASE(count_every_byte_value),
	   FCPY_CASE(lane_counters_do_not_overflow));
