// SPDX-License-Identifier: GPL-2.0-only
/* The answers of lists, rectangles and nocache calls. list_paths.c checks how they get them. */
#include "harness.h"

#define work		fcpy_arena[0]
#define expected	fcpy_arena[1]
#define source		fcpy_arena[2]

#define ENTRIES_MAX	40

/* Unknown bits must make no difference. */
static unsigned int any_flags(void)
{
	return fcpy_random_below(2) * FASTCOPY_NOCACHE | (fcpy_random_below(4) ? 0 : ~FASTCOPY_NOCACHE);
}

/* Room for @count entries that ends at an unmapped page */
static struct fastcopy_copy *list_at_end(u8 *map, size_t count)
{
	return (struct fastcopy_copy *)(map + FCPY_MAP_UNIT) - count;
}

static void one_entry_of_each_length(struct kunit *test)
{
	struct fastcopy_copy *list = list_at_end(fcpy_test_map(test, FCPY_MAP_UNIT), 5);

	fcpy_for_each_try(n, try) {
		size_t to = fcpy_place(n, try);
		const u8 *src = source + fcpy_place_other(n, try);
		const char *fault;

		/* The empty entries make it long enough for a section. */
		memset(list, 0, 5 * sizeof(*list));
		list[fcpy_random_below(5)] = (struct fastcopy_copy){ work + to, src, n };
		fastcopy_copy_list(list, 5, any_flags());
		fault = fcpy_write_fault(to, src, n);

		/* Equal lengths have ways of their own. */
		if (!fault && n <= FCPY_DENSE_MAX) {
			src = source + fcpy_place_other(n, try ^ 1);
			for (size_t i = 0; i < 5; i++)
				list[i] = (struct fastcopy_copy){ work + to, src, n };
			fastcopy_copy_list(list, 5, any_flags());
			fault = fcpy_write_fault(to, src, n);
		}
		FCPY_CHECK(test, !fault, "%s: %zu bytes to offset %zu", fault, n, to);
	}
	FCPY_CHECK(test, !memcmp(work, expected, FCPY_ARENA_SIZE), "a stray write");
}

/* Where there is a cliff, lists keep to their bodies, which test for it before rep movsb. */
static void one_entry_with_a_cliff(struct kunit *test)
{
	fcpy_set_field(&fcpy_plan.cliff[FCPY_CLIFF_aliased], FCPY_THRESHOLD_MIN);
	fcpy_set_field(&fcpy_plan.list_mixed_string, 1);
	one_entry_of_each_length(test);
}

/* The first entry makes the list worth bypassing the cache, and the second is a neighbour to the third. */
static void one_streamed_entry_of_each_length(struct kunit *test)
{
	u8 *map = fcpy_test_map(test, FCPY_MAP_UNIT);
	struct fastcopy_copy *list = list_at_end(map, 3);

	fcpy_for_each_try(n, try) {
		size_t to = fcpy_place(n, try);
		const u8 *src = source + fcpy_place_other(n, try);
		const char *fault;

		list[0] = (struct fastcopy_copy){ map, source, 8 * FCPY_LINE };
		list[1] = (struct fastcopy_copy){ work + to, NULL, 0 };
		list[2] = (struct fastcopy_copy){ work + to, src, n };
		fastcopy_copy_list(list, 3, FASTCOPY_NOCACHE);
		fault = fcpy_write_fault(to, src, n);
		FCPY_CHECK(test, !fault, "%s: %zu bytes to offset %zu", fault, n, to);
	}
	FCPY_CHECK(test, !memcmp(work, expected, FCPY_ARENA_SIZE), "a stray write");
}

/* A constant count of one or two is done at the call site. The second entry reads the first's. */
static void lists_of_a_constant_count(struct kunit *test)
{
	for (size_t n = 0; n <= FCPY_DENSE_MAX; n++) {
		u8 *end = work + FCPY_ARENA_SIZE - n;
		const struct fastcopy_copy list[] = { { work, source + n, n }, { end, work, n } };

		fastcopy_copy_list(list, 2, 0);
		FCPY_CHECK(test, !fcpy_write_fault(end - work, source + n, n), "two of %zu bytes", n);
		fastcopy_copy_list(&(struct fastcopy_copy){ work, source, n }, 1, 0);
		FCPY_CHECK(test, !fcpy_write_fault(0, source, n), "one of %zu bytes", n);
	}
}

/* Within the first @room bytes of the arena, so that entries read and overwrite each other's */
static void draw_entry(struct fastcopy_copy *copy, size_t room)
{
	size_t n = fcpy_random_below(min_t(size_t, room / 2, 4 << fcpy_random_below(16)));
	size_t low = fcpy_random_below(room - 2 * n + 1);
	size_t high = low + n + fcpy_random_below(room - low - 2 * n + 1);

	if (fcpy_random_below(2))
		*copy = (struct fastcopy_copy){ work + low, work + high, n };
	else
		*copy = (struct fastcopy_copy){ work + high, work + low, n };
	if (!fcpy_random_below(16))
		copy->src = copy->dst;
	if (!n)
		*copy = (struct fastcopy_copy){};
}

static void entries_act_in_order(struct kunit *test)
{
	u8 *map = fcpy_test_map(test, FCPY_MAP_UNIT);

	for (size_t round = 0; round < 48 * fcpy_host_scale; round++) {
		size_t count = round % ENTRIES_MAX, room = round % 8 ? FCPY_PAGE : FCPY_ARENA_SIZE;
		struct fastcopy_copy *list = list_at_end(map, count);

		memcpy(work, source, room);
		memcpy(expected, source, room);
		for (struct fastcopy_copy *copy = list; copy < list + count; copy++) {
			draw_entry(copy, room);
			if (copy->n)
				memmove(expected + ((u8 *)copy->dst - work),
					expected + ((const u8 *)copy->src - work), copy->n);
		}
		fcpy_retune();
		fastcopy_copy_list(list, count, any_flags());
		FCPY_CHECK(test, !memcmp(work, expected, room), "round %zu, of %zu entries", round, count);
		cond_resched();
	}
}

/* Each bit of the round says whether an entry is too long for a section. Each reads the last one's. */
static void long_entries_act_in_order(struct kunit *test)
{
	struct fastcopy_copy *list = list_at_end(fcpy_test_map(test, FCPY_MAP_UNIT), 4);
	u8 *const ends[] = { work, work + FCPY_ARENA_SIZE / 2 };

	for (unsigned int round = 0; round < 16; round++) {
		for (size_t i = 0; i < 4; i++) {
			size_t n = round >> i & 1 ? FCPY_CHUNK - 100 + 101 * i : 100;

			list[i] = (struct fastcopy_copy){ ends[i % 2] + 7, ends[!(i % 2)], n };
			memcpy(expected + ((u8 *)list[i].dst - work), expected + (ends[!(i % 2)] - work), n);
		}
		fastcopy_copy_list(list, 4, any_flags());
		FCPY_CHECK(test, !memcmp(work, expected, FCPY_ARENA_SIZE), "round %u", round);
	}
}

/* As into a ring. Some entries read what the ones just before them wrote. */
static void entries_that_abut(struct kunit *test)
{
	struct fastcopy_copy *list = list_at_end(fcpy_test_map(test, FCPY_MAP_UNIT), ENTRIES_MAX);

	for (size_t round = 0; round < 32 * fcpy_host_scale; round++) {
		size_t at = FCPY_PAGE + fcpy_random_below(FCPY_LINE);

		for (struct fastcopy_copy *copy = list; copy < list + ENTRIES_MAX; copy++) {
			size_t n = fcpy_random_below(2 << fcpy_random_below(11));
			size_t back = n + fcpy_random_below(2 * FCPY_LINE);
			bool own = !fcpy_random_below(4);
			const u8 *src = source + fcpy_place_anywhere(n);

			memcpy(expected + at, own ? expected + at - back : src, n);
			*copy = (struct fastcopy_copy){ work + at, own ? work + at - back : src, n };
			at += n + !fcpy_random_below(8);
		}
		fcpy_retune();
		fastcopy_copy_list(list, ENTRIES_MAX, FASTCOPY_NOCACHE);
		FCPY_CHECK(test, !memcmp(work, expected, at + FCPY_MARGIN), "round %zu", round);
	}
}

/* Rows touch half of the time. */
static size_t any_pitch(size_t width)
{
	return width + fcpy_random_below(2) * fcpy_random_below(80);
}

/* Turns one rectangle in three upside down. Returns the offset of its first row. */
static size_t maybe_flip(ptrdiff_t *pitch, size_t rows)
{
	if (!rows || fcpy_random_below(3))
		return 0;
	*pitch = -*pitch;
	return (rows - 1) * -*pitch;
}

static void check_rect(struct kunit *test, size_t width, size_t rows)
{
	ptrdiff_t dst_pitch = any_pitch(width);
	ptrdiff_t src_pitch = fcpy_random_below(8) ? any_pitch(width) : 0;
	size_t dst_size = rows ? (rows - 1) * dst_pitch + width : 0;
	size_t src_size = rows ? (rows - 1) * src_pitch + width : 0;
	size_t to = fcpy_place_anywhere(dst_size), from = to - min_t(size_t, to, FCPY_MARGIN);
	size_t end = min_t(size_t, to + dst_size + FCPY_MARGIN, FCPY_ARENA_SIZE);
	const u8 *src = source + fcpy_place_anywhere(src_size);

	to += maybe_flip(&dst_pitch, rows);
	src += maybe_flip(&src_pitch, rows);
	for (ptrdiff_t row = 0; row < rows; row++)
		memcpy(expected + to + row * dst_pitch, src + row * src_pitch, width);
	fastcopy_copy_rect(work + to, dst_pitch, src, src_pitch, width, rows, any_flags());
	FCPY_CHECK(test, !memcmp(work + from, expected + from, end - from),
		   "%zu rows of %zu bytes, at pitches of %td and %td", rows, width, dst_pitch, src_pitch);
}

static void rectangles_of_each_width(struct kunit *test)
{
	fcpy_for_each_length(width) {
		size_t most = clamp_t(size_t, FCPY_LENGTH_MAX / (width + 80), 1, 12);

		check_rect(test, width, fcpy_random_below(most + 1));
	}
	/* Each of these takes several sections. */
	check_rect(test, 3, 1500);
	check_rect(test, 700, 150);
	check_rect(test, FCPY_CHUNK - FCPY_PAGE, 2);
	check_rect(test, FCPY_CHUNK, 2);
	FCPY_CHECK(test, !memcmp(work, expected, FCPY_ARENA_SIZE), "a stray write");
}

/* Each row is the source of the next, so all end up as the first. */
static void rows_act_in_order(struct kunit *test)
{
	for (size_t width = 1; width <= 2 * FCPY_PAGE; width += 1 + width) {
		fcpy_random_fill(work, 17 * width);
		fastcopy_copy_rect(work + width, width, work, width, width, 16, any_flags());
		FCPY_CHECK(test, !memcmp(work, work + 16 * width, width), "rows of %zu bytes", width);

		fcpy_random_fill(work, 17 * width);
		fastcopy_copy_rect(work + 15 * width, -width, work + 16 * width, -width, width, 16, any_flags());
		FCPY_CHECK(test, !memcmp(work, work + 16 * width, width), "flipped rows of %zu bytes", width);
	}
}

static void nothing_to_copy(struct kunit *test)
{
	u8 *unmapped = work + FCPY_ARENA_SIZE;

	for (unsigned int flags = 0; flags <= FASTCOPY_NOCACHE; flags += FASTCOPY_NOCACHE) {
		fastcopy_copy_list(NULL, 0, flags);
		fastcopy_copy_rect(unmapped, 1, unmapped, 1, 0, ~(size_t)0, flags);
		fastcopy_copy_rect(unmapped, 1, unmapped, 1, FCPY_PAGE, 0, flags);
	}
	KUNIT_EXPECT_TRUE(test, !memcmp(work, expected, FCPY_ARENA_SIZE));
}

static void nocache_copies(struct kunit *test)
{
	fcpy_for_each_try(n, try) {
		size_t to = fcpy_place(n, try);
		const u8 *src = source + fcpy_place_other(n, try);
		const char *fault = fastcopy_memcpy_nocache(work + to, src, n) != work + to ?
				    "wrong return value" : fcpy_write_fault(to, src, n);

		FCPY_CHECK(test, !fault, "%s: %zu bytes to offset %zu", fault, n, to);
	}
	FCPY_CHECK(test, !memcmp(work, expected, FCPY_ARENA_SIZE), "a stray write");
}

/* Zero has an instruction of its own. */
static void nocache_fills(struct kunit *test)
{
	fcpy_for_each_try(n, try) {
		size_t to = fcpy_place(n, try);
		u8 c = fcpy_random_below(2) ? 0 : fcpy_random();
		const char *fault = fastcopy_memset_nocache(work + to, fcpy_dirty_int(c), n) != work + to ?
				    "wrong return value" : fcpy_write_fault(to, memset(source, c, n), n);

		FCPY_CHECK(test, !fault, "%s: %zu bytes of %#x at offset %zu", fault, n, c, to);
	}
	FCPY_CHECK(test, !memcmp(work, expected, FCPY_ARENA_SIZE), "a stray write");
}

FCPY_SUITE(list,
	   FCPY_CASE(one_entry_of_each_length),
	   FCPY_TIER_CASE(one_entry_with_a_cliff),
	   FCPY_TIER_CASE(one_streamed_entry_of_each_length),
	   FCPY_CASE(lists_of_a_constant_count),
	   FCPY_CASE(entries_act_in_order),
	   FCPY_TIER_CASE(long_entries_act_in_order),
	   FCPY_CASE(entries_that_abut),
	   FCPY_CASE(rectangles_of_each_width),
	   FCPY_CASE(rows_act_in_order),
	   FCPY_CASE(nothing_to_copy),
	   FCPY_CASE(nocache_copies),
	   FCPY_CASE(nocache_fills));
