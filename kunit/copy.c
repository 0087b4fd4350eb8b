// SPDX-License-Identifier: GPL-2.0-only
/* memmove and memcpy. */
#include "string_op.h"
#include "tally.h"

enum routine { MEMMOVE, MEMCPY };

#define work		fcpy_arena[0]
#define pristine	fcpy_arena[1]
#define source		fcpy_arena[2]

/* @want is what @src held before the call. */
static void check_copy(struct kunit *test, enum routine routine, size_t to,
		       const u8 *src, const u8 *want, size_t n)
{
	fcpy_for_each_form(direct, n) {
		void *result = (routine == MEMCPY ? fcpy_form(direct, memcpy) :
						    fcpy_form(direct, memmove))(work + to, src, n);
		const char *fault = result != work + to ? "wrong return value" :
				    fcpy_write_fault(to, want, n);

		FCPY_CHECK(test, !fault, "%s: %zu bytes to offset %zu, dst - src = %td, direct %d",
			   fault, n, to, work + to - src, direct);
	}
}

static void check_disjoint(struct kunit *test, enum routine routine)
{
	fcpy_for_each_try(n, try) {
		const u8 *src = source + fcpy_place_other(n, try);

		check_copy(test, routine, fcpy_place(n, try), src, src, n);
	}
	FCPY_CHECK(test, !memcmp(work, pristine, FCPY_ARENA_SIZE), "a stray write");
}

static void memmove_disjoint(struct kunit *test)
{
	check_disjoint(test, MEMMOVE);
}

static void memcpy_disjoint(struct kunit *test)
{
	check_disjoint(test, MEMCPY);
}

/* Both ways, with the two ranges together against a guard page or not. */
static void check_distance(struct kunit *test, size_t n, size_t distance)
{
	size_t low, high;

	if (n + distance > FCPY_ARENA_SIZE - 2 * FCPY_PAGE)
		return;
	low = fcpy_place_anywhere(n + distance);
	high = low + distance;
	check_copy(test, MEMMOVE, high, work + low, pristine + low, n);
	check_copy(test, MEMMOVE, low, work + high, pristine + high, n);
}

/* From one byte apart to sharing one byte, and then adjacent. */
static void memmove_overlapping(struct kunit *test)
{
	fcpy_for_each_length(n) {
		fcpy_for_each_index(i, n)
			check_distance(test, n, i + 1);
		if (n > 2 && n <= FCPY_CHUNK)
			check_distance(test, n, n - 1);
	}
}

/* A loop that loads ahead of its stores goes wrong within a few vectors. */
static void memmove_close(struct kunit *test)
{
	fcpy_for_each_index(i, FCPY_DENSE_MAX) {
		check_distance(test, FCPY_PAGE + fcpy_random_below(FCPY_SCAN_BLOCK), i + 1);
		check_distance(test, FCPY_CHUNK + fcpy_random_below(FCPY_PAGE), i + 1);
	}
	for (size_t distance = 1; distance <= 2 * FCPY_BODY_MIN + 1; distance++)
		check_distance(test, FCPY_DENSE_MAX + fcpy_random_below(FCPY_PAGE), distance);
}

/* Some CPUs need another path where dst - src is small modulo a page. */
static void memmove_page_aliased(struct kunit *test)
{
	static const size_t lengths[] = { 129, 2112, 2113, FCPY_PAGE + 40 };

	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++)
		for (size_t gap = FCPY_PAGE - 33; gap <= FCPY_PAGE + 65; gap++)
			check_distance(test, lengths[i], gap);
}

static void copy_onto_itself(struct kunit *test)
{
	fcpy_for_each_length(n) {
		size_t at = fcpy_place(n, n % 4);

		check_copy(test, n & 4 ? MEMCPY : MEMMOVE, at, work + at, pristine + at, n);
	}
}

/* The sweeps, here and in the other suites, must reach the entries' own rep movsb and rep stosb. */
static void minimal_tuning_runs_the_string_instruction(struct kunit *test)
{
	if (!FCPY_ENTRY_RUNS_STRING)
		kunit_skip(test, "x86 only");
	fcpy_use(test, FCPY_TIER_GPR, FCPY_TUNING_MINIMAL);
	fcpy_tally_clear();
	(fastcopy_memcpy)(work, source, 1);
	(fastcopy_memset)(work, 0, 1);
	KUNIT_EXPECT_EQ(test, fcpy_paths[FCPY_PATH_STRING], 2);
}

FCPY_SUITE(copy,
	   KUNIT_CASE(minimal_tuning_runs_the_string_instruction),
	   FCPY_CASE(memmove_disjoint),
	   FCPY_CASE(memcpy_disjoint),
	   FCPY_CASE(memmove_overlapping),
	   FCPY_CASE(memmove_close),
	   FCPY_CASE(memmove_page_aliased),
	   FCPY_CASE(copy_onto_itself));
