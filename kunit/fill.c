// SPDX-License-Identifier: GPL-2.0-only
/* memset. */
#include "harness.h"

/* No byte of the background is @c, so every missed or stray store shows. */
static void prepare(u8 c, size_t n)
{
	fc_decoy_fill(fc_arena[1], c, n);
	memcpy(fc_arena[0], fc_arena[1], n);
}

static void check_fill(struct kunit *test, size_t at, u8 c, size_t n)
{
	int passed = fc_dirty_int(c);
	u8 *dst = fc_arena[0] + at;
	const char *fault = NULL;

	if (fastcopy_memset(dst, passed, n) != dst)
		fault = "wrong return value";
	else if (!fc_is_filled(dst, c, n))
		fault = "wrong bytes";
	else if (!fc_check_and_restore(fc_arena[0], fc_arena[1], at, n))
		fault = "a neighbour changed";
	FC_CHECK(test, !fault, "%s: %zu bytes of %#x at offset %zu",
		 fault, n, passed, at);
}

static void check_lengths(struct kunit *test, u8 c)
{
	prepare(c, FC_ARENA_SIZE);
	fc_for_each_try(n, try)
		check_fill(test, fc_place(n, try), c, n);
	FC_CHECK(test, !memcmp(fc_arena[0], fc_arena[1], FC_ARENA_SIZE),
		 "a stray write");
}

static void memset_every_length(struct kunit *test)
{
	check_lengths(test, 0xfd);
}

/* Zero may have a path of its own, such as arm64's DC ZVA. */
static void memset_zero(struct kunit *test)
{
	check_lengths(test, 0);
}

static void memset_every_byte(struct kunit *test)
{
	for (unsigned int c = 0; c <= 0xff; c++) {
		prepare(c, FC_DENSE_MAX + 2 * FC_MARGIN);
		for (size_t n = 1; n <= FC_DENSE_MAX; n = 2 * n + 1)
			check_fill(test, fc_random_below(FC_MARGIN), c, n);
	}
}

FC_DEFINE_SETTINGS;

static struct kunit_case cases[] = {
	FC_CASE(memset_every_length),
	FC_CASE(memset_zero),
	FC_CASE(memset_every_byte),
	{}
};

FC_SUITE(fill, cases);
