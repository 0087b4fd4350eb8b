// SPDX-License-Identifier: GPL-2.0-only
/* How lists and nocache calls go: their sections, non-temporal stores and fences. */
#include "string_op.h"
#include "tally.h"

#define ENTRIES		2048

static struct fastcopy_copy *list;

static void prepare(struct kunit *test)
{
	list = (struct fastcopy_copy *)fcpy_test_map(test, FCPY_MAP_UNIT);
}

static void copy_list(size_t count, size_t n, unsigned int flags)
{
	for (size_t i = 0; i < count; i++)
		list[i] = (struct fastcopy_copy){ fcpy_arena[0], fcpy_arena[2], n };
	fcpy_tally_clear();
	fastcopy_copy_list(list, count, flags);
}

/* As records to a log */
static void append(size_t count, size_t n)
{
	for (size_t i = 0; i < count; i++)
		list[i] = (struct fastcopy_copy){ fcpy_arena[0] + i * n, fcpy_arena[2], n };
	fastcopy_copy_list(list, count, FASTCOPY_NOCACHE);
}

static void one_section_serves_a_list(struct kunit *test)
{
	fcpy_use_vectors(test);
	prepare(test);
	fcpy_set_field(&fcpy_plan.list.warm, 512);
	fcpy_set_field(&fcpy_plan.list.cold, 512);
	copy_list(32, 1500, 0);
	KUNIT_EXPECT_EQ(test, fcpy_tally.sections, 1);
	KUNIT_EXPECT_TRUE(test, fcpy_tally.section_bytes >= 32 * 1500);

	/* Too few to pay for one: short copies, and long ones that gain nothing */
	copy_list(4, 64, 0);
	KUNIT_EXPECT_EQ(test, fcpy_tally.sections, 0);
	copy_list(2, FCPY_PAGE, 0);
	KUNIT_EXPECT_EQ(test, fcpy_tally.sections, 0);
}

/* Entries of no bytes take time too. */
static void its_sections_are_bounded(struct kunit *test)
{
	static const size_t lengths[] = { 0, 100, FCPY_PAGE, FCPY_CHUNK - 64, FCPY_CHUNK + 200 };

	fcpy_use_vectors(test);
	prepare(test);
	fcpy_for_each(n, lengths) {
		for (unsigned int flags = 0; flags <= FASTCOPY_NOCACHE; flags += FASTCOPY_NOCACHE) {
			copy_list(*n < FCPY_PAGE ? ENTRIES : 40, *n, flags);
			FCPY_CHECK(test, fcpy_tally.sections > 2 &&
				   fcpy_tally.longest_section <= FCPY_SECTION_MAX,
				   "entries of %zu bytes: %zu sections, one of %zu bytes", *n,
				   fcpy_tally.sections, fcpy_tally.longest_section);
		}
	}
}

static void expect_stores(struct kunit *test, size_t runs, size_t fences)
{
	FCPY_CHECK(test, fcpy_paths[FCPY_PATH_LINES] == runs && fcpy_paths[FCPY_PATH_FENCE] == fences,
		   "%lu runs of lines and %lu fences, not %zu and %zu", fcpy_paths[FCPY_PATH_LINES],
		   fcpy_paths[FCPY_PATH_FENCE], runs, fences);
	KUNIT_EXPECT_EQ(test, fcpy_paths[FCPY_PATH_FENCE_BEFORE], runs ? 1UL : 0UL);
	fcpy_tally_clear();
}

static void the_plan_says_what_bypasses_the_cache(struct kunit *test)
{
	u8 *dst = fcpy_arena[0], *src = fcpy_arena[2];

	prepare(test);
	fcpy_set_field(&fcpy_plan.copy_nocache, 4096);
	fcpy_set_field(&fcpy_plan.fill_nocache, 2048);
	fcpy_set_field(&fcpy_plan.list_nocache, 4096);
	fcpy_tally_clear();

	fastcopy_memcpy_nocache(dst, src, 4095);
	fastcopy_memset_nocache(dst, 0, 2047);
	fastcopy_copy_rect(dst, 127, src, 512, 127, 64, FASTCOPY_NOCACHE);
	fastcopy_copy_rect(dst, 512, src, 512, 511, 32, FASTCOPY_NOCACHE);
	fastcopy_copy_rect(dst, 512, src, 512, 512, 7, FASTCOPY_NOCACHE);
	expect_stores(test, 0, 0);
	copy_list(32, 511, FASTCOPY_NOCACHE);
	expect_stores(test, 0, 0);
	copy_list(7, 512, FASTCOPY_NOCACHE);
	expect_stores(test, 0, 0);
	copy_list(32, 512, ~FASTCOPY_NOCACHE);
	expect_stores(test, 0, 0);

	fastcopy_memcpy_nocache(dst, src, 4096);
	expect_stores(test, 1, 1);
	fastcopy_memset_nocache(dst, 0, 2048);
	expect_stores(test, 1, 1);
	fastcopy_copy_rect(dst, 576, src, 512, 512, 32, FASTCOPY_NOCACHE);
	expect_stores(test, 32, 1);
	/* Rows that touch in the destination count as one copy, and on both sides are one. */
	fastcopy_copy_rect(dst, 256, src, 512, 256, 16, FASTCOPY_NOCACHE);
	expect_stores(test, 16, 1);
	fastcopy_copy_rect(dst, 32, src, 32, 32, 128, FASTCOPY_NOCACHE);
	expect_stores(test, 1, 1);
	copy_list(32, 1500, FASTCOPY_NOCACHE);
	expect_stores(test, 32, 1);

	/* So do entries, unless they are too short to gain. */
	append(64, 128);
	expect_stores(test, 64, 1);
	append(ENTRIES / 2, 100);
	expect_stores(test, 0, 0);

	/* A bio of 64 KiB needs no fence before its end. */
	append(FCPY_CHUNK / FCPY_PAGE, FCPY_PAGE);
	expect_stores(test, FCPY_CHUNK / FCPY_PAGE, 1);

	/* Between chunks the task may move to another CPU. */
	fastcopy_memcpy_nocache(dst, src, 3 * FCPY_CHUNK);
	expect_stores(test, 3, 3);
	fastcopy_memset_nocache(dst, 1, 3 * FCPY_CHUNK);
	expect_stores(test, 3, 3);
}

static void a_list_of_one_is_a_lone_copy(struct kunit *test)
{
	prepare(test);
	fcpy_set_field(&fcpy_plan.copy_nocache, FCPY_NEVER);
	fcpy_set_field(&fcpy_plan.list_nocache, 4096);
	copy_list(1, 4096, FASTCOPY_NOCACHE);
	fastcopy_copy_rect(fcpy_arena[0], 0, fcpy_arena[2], 0, 4096, 1, FASTCOPY_NOCACHE);
	expect_stores(test, 0, 0);
	copy_list(2, 2048, FASTCOPY_NOCACHE);
	expect_stores(test, 2, 1);
}

static void rows_that_touch_are_one_copy(struct kunit *test)
{
	u8 *dst = fcpy_arena[0], *src = fcpy_arena[2];

	if (!FCPY_ENTRY_RUNS_STRING)
		kunit_skip(test, "needs rep movsb");
	fcpy_use(test, FCPY_TIER_GPR, FCPY_TUNING_MINIMAL);
	KUNIT_EXPECT_EQ(test, 1, fcpy_paths_of(FCPY_PATH_STRING,
					       fastcopy_copy_rect(dst, 32, src, 32, 32, 64, 0)));
	KUNIT_EXPECT_EQ(test, 1, fcpy_paths_of(FCPY_PATH_STRING,
					       fastcopy_copy_rect(dst + 300, -300, src + 300, -300, 300, 2, 0)));
}

/* Only where lengths vary: equal short ones are faster in general registers. */
static void mixed_lengths_may_take_rep_movsb(struct kunit *test)
{
	if (!FCPY_ENTRY_RUNS_STRING)
		kunit_skip(test, "needs rep movsb");
	prepare(test);
	fcpy_use(test, FCPY_TIER_GPR, FCPY_TUNING_MINIMAL);
	fcpy_set_field(&fcpy_plan.copy.string, 128);
	for (size_t count = 2; count <= 32; count *= 2) {
		fcpy_set_field(&fcpy_plan.list_mixed_string, 1);
		copy_list(count, 40, 0);
		KUNIT_EXPECT_EQ(test, fcpy_paths[FCPY_PATH_STRING], 0);
		list[0].n = 3;
		KUNIT_EXPECT_EQ(test, fcpy_paths_of(FCPY_PATH_STRING, fastcopy_copy_list(list, count, 0)), count);
		fcpy_set_field(&fcpy_plan.list_mixed_string, FCPY_NEVER);
		KUNIT_EXPECT_EQ(test, fcpy_paths_of(FCPY_PATH_STRING, fastcopy_copy_list(list, count, 0)), 0);
	}
}

FCPY_SUITE_WITH(list_paths, fcpy_tally_start, NULL,
		KUNIT_CASE(one_section_serves_a_list),
		KUNIT_CASE(its_sections_are_bounded),
		KUNIT_CASE(a_list_of_one_is_a_lone_copy),
		KUNIT_CASE(rows_that_touch_are_one_copy),
		KUNIT_CASE(mixed_lengths_may_take_rep_movsb),
		FCPY_TIER_CASE(the_plan_says_what_bypasses_the_cache));
