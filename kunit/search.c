// SPDX-License-Identifier: GPL-2.0-only
/* memchr and memchr_inv. */
#include "harness.h"

#define WANTED	0xfd
#define NOWHERE	SIZE_MAX
#define text	fcpy_arena[0]

static void fill_same(u8 *p, u8 c, size_t n)
{
	memset(p, c, n);
}

/* Like ASCII around a letter: memchr may skip faster where the top bit is @c's. */
static void fill_text(u8 *p, u8 c, size_t n)
{
	fcpy_random_fill(p, n);
	for (size_t i = 0; i < n; i++)
		p[i] = c ^ (p[i] & 0x7f ?: 1);
	for (size_t i = fcpy_random_below(FCPY_PAGE); i < n; i += 1 + fcpy_random_below(FCPY_PAGE))
		p[i] ^= 0x80;
}

/* The two routines are one search, with hits and misses exchanged. */
static const struct search {
	const char *name;
	void *(*find)(const void *s, int c, size_t n);
	void (*misses)(u8 *p, u8 c, size_t n);
	void (*hits)(u8 *p, u8 c, size_t n);
} searches[] = {
	{ "memchr", fastcopy_memchr, fcpy_decoy_fill, fill_same },
	{ "memchr in text", fastcopy_memchr, fill_text, fill_same },
	{ "memchr_inv", fastcopy_memchr_inv, fill_same, fcpy_decoy_fill },
};

static void check_find(struct kunit *test, const struct search *search, u8 c,
		       size_t start, size_t n, size_t want)
{
	const u8 *s = text + start;
	int passed = fcpy_dirty_int(c);
	const u8 *found = search->find(s, passed, n);

	FCPY_CHECK(test, found == (want == NOWHERE ? NULL : s + want),
		   "%s of %#x gave %ld, not %ld: %zu bytes at offset %zu",
		   search->name, passed, fcpy_offset(found, s), (long)want, n, start);
}

/* Alone, and then with a second hit soon after it. */
static void check_hit(struct kunit *test, const struct search *search, u8 c,
		      size_t start, size_t n, size_t at)
{
	size_t room = min(n, FCPY_ARENA_SIZE - start) - at;
	size_t second = at + fcpy_random_below(min_t(size_t, room, FCPY_SCAN_BLOCK));

	search->hits(text + start + at, c, 1);
	check_find(test, search, c, start, n, at);
	search->hits(text + start + second, c, 1);
	check_find(test, search, c, start, n, at);
	search->misses(text + start + at, c, 1);
	search->misses(text + start + second, c, 1);
}

static void check_absent(struct kunit *test, const struct search *search,
			 size_t start, size_t n)
{
	size_t before = start > 0, after = start + n < FCPY_ARENA_SIZE;

	search->hits(text + start - before, WANTED, before);
	search->hits(text + start + n, WANTED, after);
	check_find(test, search, WANTED, start, n, NOWHERE);
	search->misses(text + start - before, WANTED, before);
	search->misses(text + start + n, WANTED, after);
}

static void hits_only_outside(struct kunit *test)
{
	fcpy_for_each(search, searches) {
		search->misses(text, WANTED, FCPY_ARENA_SIZE);
		fcpy_for_each_try(n, try)
			check_absent(test, search, fcpy_place(n, try), n);
	}
}

static void first_hit_wins(struct kunit *test)
{
	fcpy_for_each(search, searches) {
		search->misses(text, WANTED, FCPY_ARENA_SIZE);
		fcpy_for_each_length(n)
			fcpy_for_each_index(at, n)
				check_hit(test, search, WANTED,
					  fcpy_place_anywhere(n), n, at);
	}
}

static void hit_at_each_boundary(struct kunit *test)
{
	fcpy_for_each(search, searches) {
		search->misses(text, 0, FCPY_ARENA_SIZE);
		fcpy_for_each_length(at)
			check_hit(test, search, 0, fcpy_place_anywhere(FCPY_LENGTH_MAX),
				  FCPY_LENGTH_MAX, at);
	}
}

static void every_byte_value(struct kunit *test)
{
	fcpy_for_each(search, searches) {
		for (unsigned int c = 0; c <= 0xff; c++) {
			search->misses(text, c, FCPY_DENSE_MAX);
			for (size_t n = 1; n <= FCPY_DENSE_MAX; n = 2 * n + 1)
				check_hit(test, search, c, 0, n, fcpy_random_below(n));
		}
	}
}

/* The object ends at a guard page, and its length is overstated. */
static void check_overstated(struct kunit *test, const struct search *search)
{
	search->misses(text, 0, FCPY_ARENA_SIZE);
	fcpy_for_each_length(n) {
		const size_t claims[] = {
			n + 1, n + FCPY_PAGE, SIZE_MAX / 2 + 1, SIZE_MAX,
			SIZE_MAX - 1 - fcpy_random_below(FCPY_BODY_MIN),
		};
		size_t start = FCPY_ARENA_SIZE - n;

		for (size_t i = 0; n && i < ARRAY_SIZE(claims); i++) {
			size_t back = i % 2 ? 0 : fcpy_random_below(min_t(size_t, n, 512));

			check_hit(test, search, 0, start, claims[i], n - 1 - back);
		}
		if (n && n <= FCPY_DENSE_MAX)
			check_hit(test, search, 0, start,
				  n + 1 + fcpy_random_below(FCPY_DENSE_MAX), n - 1);
	}
}

static void memchr_stops_at_the_match(struct kunit *test)
{
	check_overstated(test, &searches[0]);
	check_overstated(test, &searches[1]);
}

/* A range that starts just short of a page boundary takes a path of its own. */
static void memchr_across_a_page(struct kunit *test)
{
	const struct search *search = &searches[0];

	search->misses(text, WANTED, 2 * FCPY_PAGE);
	for (size_t head = 1; head <= FCPY_SCAN_BLOCK + FCPY_BODY_MIN; head++) {
		fcpy_for_each_index(tail, FCPY_DENSE_MAX) {
			size_t start = FCPY_PAGE - head, n = head + tail;

			check_absent(test, search, start, n);
			check_hit(test, search, WANTED, start, n, fcpy_random_below(n));
		}
	}
}

FCPY_SUITE(search,
	   FCPY_CASE(hits_only_outside),
	   FCPY_CASE(first_hit_wins),
	   FCPY_CASE(hit_at_each_boundary),
	   FCPY_CASE(every_byte_value),
	   FCPY_CASE(memchr_stops_at_the_match),
	   FCPY_CASE(memchr_across_a_page));
