// SPDX-License-Identifier: GPL-2.0-only
/* The answers of memmem and count. steps.c checks what they cost. */
#include "harness.h"
#include "pattern_reference.h"

static void check_answers(struct kunit *test, const u8 *s, size_t n,
			  const u8 *needle, size_t m, const u8 *first, size_t total)
{
	const u8 *found = fastcopy_memmem(s, n, needle, m);
	size_t count = fastcopy_count(s, n, needle, m);

	FCPY_CHECK(test, found == first && count == total,
		   "memmem %ld for %ld, count %zu for %zu: needle of %zu in %zu bytes at alignment %zu",
		   fcpy_offset(found, s), fcpy_offset(first, s), count, total, m, n,
		   (size_t)s % FCPY_PAGE);
}

static void check_search(struct kunit *test, const u8 *s, size_t n,
			 const u8 *needle, size_t m)
{
	const struct fcpy_quest quest = { .needle = needle, .m = m, .data = s, .n = n };
	s64 first = fcpy_naive_find(&quest, 0);

	check_answers(test, s, n, needle, m, first < 0 ? NULL : s + first, fcpy_naive_count(&quest));
}

/* Letters on both sides of 0x80, so that a signed order would differ. */
static u8 letter(size_t index)
{
	return 0x7f + index;
}

static void random_word(u8 *p, size_t n, size_t letters)
{
	fcpy_random_fill(p, n);
	for (size_t i = 0; i < n; i++)
		p[i] = letter(p[i] % letters);
}

/* Spells the @index-th word, shortest first, to end at @end; returns its length. */
static size_t spell(u8 *end, size_t index, size_t letters)
{
	size_t n = 0;

	for (; index--; index /= letters)
		*(end - ++n) = letter(index % letters);
	return n;
}

static void every_short_pair(struct kunit *test)
{
	u8 *s_end = fcpy_arena[0] + FCPY_ARENA_SIZE, *needle_end = fcpy_arena[1] + FCPY_ARENA_SIZE;
	size_t scale = fcpy_host_scale;

	for (size_t letters = 2; letters <= 3; letters++) {
		for (size_t i = 0; i < 16 + 8 * scale; i++) {
			size_t m = spell(needle_end, i, letters);

			for (size_t j = 0; j < 128 * scale; j++) {
				size_t n = spell(s_end, j, letters);

				check_search(test, s_end - n, n, needle_end - m, m);
			}
			cond_resched();
		}
	}
}

/* Over few letters the filter passes so much that the fallback takes over. */
static void every_short_needle(struct kunit *test)
{
	u8 *needle_end = fcpy_arena[1] + FCPY_ARENA_SIZE;

	for (size_t letters = 2; letters <= 3; letters++) {
		random_word(fcpy_arena[0], 2 * FCPY_PAGE, letters);
		for (size_t i = 0; i < 128 * fcpy_host_scale; i++) {
			size_t m = spell(needle_end, i, letters);

			check_search(test, fcpy_arena[0] + fcpy_random_below(FCPY_PAGE),
				     fcpy_random_below(2048), needle_end - m, m);
			cond_resched();
		}
	}
}

/* Repeats a short word, at times with a flaw. */
static void periodic_word(u8 *p, size_t n)
{
	size_t period = 1 + fcpy_random_below(min_t(size_t, n, 9));

	random_word(p, period, 2 + fcpy_random_below(2));
	for (size_t i = period; i < n; i++)
		p[i] = p[i - period];
	for (size_t flaws = fcpy_random_below(3); flaws; flaws--)
		p[fcpy_random_below(n)] = letter(fcpy_random_below(3));
}

/* Prefixes and suffixes of the needle, so that near misses abound. */
static void splice(u8 *s, size_t n, const u8 *needle, size_t m)
{
	while (n) {
		size_t piece = min(n, fcpy_random_below(16) ? 1 + fcpy_random_below(m) : m);

		memcpy(s, fcpy_random_below(2) ? needle : needle + m - piece, piece);
		s += piece;
		n -= piece;
	}
}

static void check_periodic(struct kunit *test, size_t n, size_t m)
{
	u8 *s = fcpy_arena[0] + fcpy_place_anywhere(n), *needle = fcpy_arena[1] + fcpy_place_anywhere(m);

	periodic_word(needle, m);
	splice(s, n, needle, m);
	check_search(test, s, n, needle, m);
	cond_resched();
}

static void periodic_needles(struct kunit *test)
{
	for (size_t round = 0; round < 8 * fcpy_host_scale; round++)
		for (size_t m = 2; m <= 80; m += 1 + m / 8)
			check_periodic(test, fcpy_random_below(1024), m);
	for (size_t round = 0; round < fcpy_host_scale; round++) {
		check_periodic(test, FCPY_PAGE, 255 + round % 3);
		check_periodic(test, FCPY_CHUNK + FCPY_PAGE, 3 + round % 16);
	}
}

/*
 * The background has no byte below 0x80 and the needle just one, so that the
 * planted needle is the only match. @at may put it partly outside the range.
 */
static void check_planted(struct kunit *test, size_t start, size_t n, long at, size_t m)
{
	u8 *s = fcpy_arena[0] + start, *needle = fcpy_arena[1] + fcpy_place_anywhere(m);
	bool inside = at >= 0 && at + m <= n;

	memcpy(needle, fcpy_arena[2] + fcpy_random_below(FCPY_PAGE), m);
	needle[fcpy_random_below(m)] &= 0x7f;
	memcpy(s + at, needle, m);
	check_answers(test, s, n, needle, m, inside ? s + at : NULL, inside);

	/* One wrong byte anywhere is no match. */
	if (inside && n <= FCPY_PAGE) {
		s[at + fcpy_random_below(m)] ^= 1 << fcpy_random_below(7);
		check_answers(test, s, n, needle, m, NULL, 0);
	}
	memcpy(s + at, fcpy_arena[2] + start + at, m);
}

static void prepare_background(void)
{
	for (size_t i = 0; i < FCPY_ARENA_SIZE; i++)
		fcpy_arena[2][i] |= 0x80;
	memcpy(fcpy_arena[0], fcpy_arena[2], FCPY_ARENA_SIZE);
}

static size_t needle_length(size_t most)
{
	return 1 + fcpy_random_below(min_t(size_t, most, 2 << fcpy_random_below(9)));
}

static void needle_at_each_place(struct kunit *test)
{
	prepare_background();
	fcpy_for_each_length(n) {
		size_t m = n ? needle_length(n) : 1;

		fcpy_for_each_index(at, n + 1 - m)
			check_planted(test, fcpy_place_anywhere(n), n, at, m);
	}
}

static void needle_cut_off(struct kunit *test)
{
	prepare_background();
	fcpy_for_each_length(n) {
		size_t m = needle_length(n + 1), start = fcpy_place(n, 2);

		check_planted(test, start, n, n % 2 ? -1 : n + 1 - m, m);
	}
}

static void needle_across_each_boundary(struct kunit *test)
{
	prepare_background();
	fcpy_for_each_length(at) {
		size_t n = at + FCPY_PAGE / 2;

		check_planted(test, fcpy_place_anywhere(n), n, at, needle_length(n - at));
	}
}

static void long_needles(struct kunit *test)
{
	prepare_background();
	for (size_t m = FCPY_PAGE - 1; m <= FCPY_LENGTH_MAX; m = 4 * m + 5) {
		size_t n = m + fcpy_random_below(FCPY_CHUNK);

		check_planted(test, FCPY_ARENA_SIZE - n, n, n - m, m);
		check_planted(test, 0, m, 0, m);
	}
}

/* Matches that abut or would overlap, across the chunks. */
static void matches_do_not_overlap(struct kunit *test)
{
	static const size_t lengths[] = { 0, 1, 5, 127, 128, 601, FCPY_CHUNK + 200 };
	static const size_t needles[] = { 1, 2, 3, 17, 300 };
	const u8 *s = memset(fcpy_arena[0], 'a', FCPY_ARENA_SIZE);

	fcpy_for_each(n, lengths)
		fcpy_for_each(m, needles)
			check_answers(test, s, *n, s, *m, *n >= *m ? s : NULL, *n / *m);
}

/* Every range here ends at an unmapped page. */
static void empty_and_oversized_needles(struct kunit *test)
{
	const u8 *s = fcpy_arena[0] + FCPY_ARENA_SIZE, *needle = fcpy_arena[1] + FCPY_ARENA_SIZE;

	check_answers(test, s, 0, needle, 0, s, 1);
	check_answers(test, s - 9, 9, needle, 0, s - 9, 10);
	check_answers(test, s, 0, needle - 1, 1, NULL, 0);
	check_answers(test, s - 200, 200, needle - 201, 201, NULL, 0);
}

FCPY_SUITE(substring,
	   FCPY_CASE(every_short_pair),
	   FCPY_CASE(every_short_needle),
	   FCPY_CASE(periodic_needles),
	   FCPY_CASE(needle_at_each_place),
	   FCPY_CASE(needle_cut_off),
	   FCPY_CASE(needle_across_each_boundary),
	   FCPY_CASE(long_needles),
	   FCPY_CASE(matches_do_not_overlap),
	   KUNIT_CASE(empty_and_oversized_needles));
