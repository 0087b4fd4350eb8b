// SPDX-License-Identifier: GPL-2.0-only
/* memcmp, equal, mismatch and compare. */
#include "harness.h"

static u8 *a, *b;

static int sign(long value)
{
	return (value > 0) - (value < 0);
}

/* Two equal ranges whose neighbours differ. */
static void make_pair(size_t n, unsigned int try)
{
	a = fcpy_arena[0] + fcpy_place(n, try);
	b = fcpy_arena[2] + fcpy_place_other(n, try);
	memcpy(b, a, n);
	if (try >= 2) {
		b[-1] = ~a[-1];
		b[n] = ~a[n];
	}
}

static void check_order(struct kunit *test, size_t n, size_t first, int want)
{
	/* A longer direct call is only a call. */
	for (int direct = 0; direct <= (n <= 2 * __FASTCOPY_SHORT); direct++) {
		int order = fcpy_form(direct, memcmp)(a, b, n);
		bool equal = fcpy_form(direct, equal)(a, b, n);
		size_t same = fcpy_form(direct, mismatch)(a, b, n);

		FCPY_CHECK(test, sign(order) == want && equal == !want && same == (want ? first : n),
			   "memcmp %d, equal %d, mismatch %zu, for %d: %zu bytes at offsets %td and %td, same up to %zu, direct %d",
			   order, equal, same, want, n, a - fcpy_arena[0], b - fcpy_arena[2],
			   first, direct);
	}
}

/* Alone, and then with the following bytes ordered the other way. */
static void check_difference(struct kunit *test, size_t n, size_t at)
{
	size_t later = min_t(size_t, n - at - 1, 1 + fcpy_random_below(FCPY_SCAN_BLOCK));
	size_t spots[] = { at + min_t(size_t, later, 1), at + later, n - 1 };
	int want;

	b[at] ^= 1 << fcpy_random_below(8);
	want = sign(a[at] - b[at]);
	check_order(test, n, at, want);

	for (size_t i = 0; later && i < ARRAY_SIZE(spots); i++) {
		a[spots[i]] = want > 0 ? 0 : 0xff;
		b[spots[i]] = ~a[spots[i]];
	}
	check_order(test, n, at, want);

	for (size_t i = 0; i < ARRAY_SIZE(spots); i++) {
		a[spots[i]] = fcpy_random();
		b[spots[i]] = a[spots[i]];
	}
	b[at] = a[at];
}

static void ranges_equal(struct kunit *test)
{
	fcpy_for_each_try(n, try) {
		make_pair(n, try);
		check_order(test, n, n, 0);
	}
}

static void first_difference_decides(struct kunit *test)
{
	fcpy_for_each_length(n) {
		make_pair(n, fcpy_random_below(4));
		fcpy_for_each_index(at, n)
			check_difference(test, n, at);
	}
}

static void difference_at_each_boundary(struct kunit *test)
{
	make_pair(FCPY_LENGTH_MAX, 2);
	fcpy_for_each_length(at)
		check_difference(test, FCPY_LENGTH_MAX, at);
}

static void bytes_are_unsigned(struct kunit *test)
{
	static const u8 values[] = { 0, 1, 0x7f, 0x80, 0x81, 0xff };
	const size_t count = ARRAY_SIZE(values);

	for (size_t n = 1; n <= FCPY_PAGE; n += 1 + n / 2) {
		for (size_t i = 0; i < count * count; i++) {
			size_t at = fcpy_random_below(n);

			make_pair(n, 2 + i);
			a[at] = values[i / count];
			b[at] = values[i % count];
			check_order(test, n, at, sign(a[at] - b[at]));
		}
	}
}

static void check_compare(struct kunit *test, size_t an, size_t bn, int want)
{
	int forth = fastcopy_compare(a, an, b, bn);
	int back = fastcopy_compare(b, bn, a, an);

	FCPY_CHECK(test, forth == want && back == -want,
		   "%d and back %d, for %d: %zu and %zu bytes",
		   forth, back, want, an, bn);
}

/* The shorter range ends at a guard page. */
static void compare_any_lengths(struct kunit *test)
{
	fcpy_for_each_length(n) {
		size_t longer = n + 1 + fcpy_random_below(FCPY_SCAN_BLOCK);

		make_pair(n, 1);
		check_compare(test, n, n, 0);
		check_compare(test, n, longer, -1);
		if (n) {
			size_t at = fcpy_random_below(n);

			b[at] ^= 1 + fcpy_random_below(0xff);
			check_compare(test, n, longer, sign(a[at] - b[at]));
		}
	}
}

FCPY_SUITE(compare,
	   FCPY_CASE(ranges_equal),
	   FCPY_CASE(first_difference_decides),
	   FCPY_CASE(difference_at_each_boundary),
	   FCPY_CASE(bytes_are_unsigned),
	   FCPY_CASE(compare_any_lengths));
