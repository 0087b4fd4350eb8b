// SPDX-License-Identifier: GPL-2.0-only
/* memset. */
#include "harness.h"

/* No byte of the background is @c, so every missed or stray store shows. */
static void prepare(u8 c, size_t n)
{
	fcpy_decoy_fill(fcpy_arena[1], c, n);
	memcpy(fcpy_arena[0], fcpy_arena[1], n);
	memset(fcpy_arena[2], c, n);
}

static void check_fill(struct kunit *test, size_t at, u8 c, size_t n)
{
	int passed = fcpy_dirty_int(c);
	u8 *dst = fcpy_arena[0] + at;

	fcpy_for_each_form(direct, n) {
		void *result = fcpy_form(direct, memset)(dst, passed, n);
		const char *fault = result != dst ? "wrong return value" :
				    fcpy_write_fault(at, fcpy_arena[2], n);

		FCPY_CHECK(test, !fault, "%s: %zu bytes of %#x at offset %zu, direct %d",
			   fault, n, passed, at, direct);
	}
}

static void check_lengths(struct kunit *test, u8 c)
{
	prepare(c, FCPY_ARENA_SIZE);
	fcpy_for_each_try(n, try)
		check_fill(test, fcpy_place(n, try), c, n);
	FCPY_CHECK(test, !memcmp(fcpy_arena[0], fcpy_arena[1], FCPY_ARENA_SIZE),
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
		prepare(c, FCPY_DENSE_MAX + 2 * FCPY_MARGIN);
		for (size_t n = 1; n <= FCPY_DENSE_MAX; n = 2 * n + 1)
			check_fill(test, fcpy_random_below(FCPY_MARGIN), c, n);
	}
}

FCPY_SUITE(fill,
	   FCPY_CASE(memset_every_length),
	   FCPY_CASE(memset_zero),
	   FCPY_CASE(memset_every_byte));
