// SPDX-License-Identifier: GPL-2.0-only
/* Substring search stays linear on input that is made to slow it down. */
#include "tally.h"

/* Steps for each byte of haystack and needle. A naive search takes up to m. */
#define STEP_BOUND	10

#define MIB		(1UL << 20)

enum text {
	RUN_OF_A, B_FIRST, B_MIDWAY, B_LAST, B_WANDERING, ALTERNATING, ALTERNATING_WITH_A_SLIP,
	THUE_MORSE, THUE_MORSE_SPOILT,
};

static bool parity(size_t bits)
{
	return bits && !parity(bits & (bits - 1));
}

/* Byte @i of a haystack or a needle, for needles of @m bytes */
static u8 letter(enum text text, size_t i, size_t m)
{
	switch (text) {
	case RUN_OF_A:
		return 'a';
	case B_FIRST:
		return 'a' + (i % m == 0);
	case B_MIDWAY:
		return 'a' + (i % m == m / 2);
	case B_LAST:
		return 'a' + (i % m == m - 1);
	case B_WANDERING:
		/* Runs of a that are never quite long enough, and differ in length */
		return 'a' + (i % m == m - 1 || i % m == i / m % 4);
	case ALTERNATING:
		return 'a' + i % 2;
	case ALTERNATING_WITH_A_SLIP:
		return 'a' + (i + (i + m / 4) / (m - 1)) % 2;
	default:
		return text == THUE_MORSE_SPOILT && i == m - 2 ? 'c' : 'a' + parity(i);
	}
}

#define HOSTILE(haystack, needle)	{ #needle " in " #haystack, haystack, needle }

/* No needle here occurs in its haystack. */
static const struct hostile {
	const char *name;
	enum text haystack, needle;
} hostiles[] = {
	HOSTILE(RUN_OF_A, B_FIRST),
	HOSTILE(RUN_OF_A, B_MIDWAY),
	HOSTILE(RUN_OF_A, B_LAST),
	HOSTILE(B_LAST, RUN_OF_A),
	HOSTILE(B_WANDERING, RUN_OF_A),
	HOSTILE(ALTERNATING, ALTERNATING_WITH_A_SLIP),
	HOSTILE(ALTERNATING_WITH_A_SLIP, ALTERNATING),
	HOSTILE(THUE_MORSE, THUE_MORSE_SPOILT),
};

static void draw(u8 *p, size_t n, enum text text, size_t m)
{
	for (size_t i = 0; i < n; i++)
		p[i] = letter(text, i, m);
}

/* Bytes and positions passed, and the words compared at those positions */
static size_t steps_taken(void)
{
	return fcpy_tally.steps + fcpy_paths[FCPY_PATH_WORD];
}

/* Returns how often the needle was factorised. */
static size_t check_cost(struct kunit *test, const char *name, size_t n, size_t m)
{
	struct fcpy_tally tally = fcpy_tally;
	size_t steps = steps_taken();

	fcpy_tally_clear();
	FCPY_CHECK(test, steps && steps <= STEP_BOUND * (n + m),
		   "%s: %zu steps for a needle of %zu in %zu bytes", name, steps, m, n);
	FCPY_CHECK(test, tally.prepares <= 1, "%s: needle prepared %zu times",
		   name, tally.prepares);
	FCPY_CHECK(test, tally.longest_section <= FCPY_SECTION_MAX,
		   "%s: %zu bytes in one section", name, tally.longest_section);
	cond_resched();
	return tally.prepares;
}

/* The arenas' haystack and needle, whole and in pieces around the needle's length */
static void check_stream(struct kunit *test, const char *name, size_t n, size_t m)
{
	const size_t lengths[] = { n, 2 * m + 1, m - 1, 7 };
	struct fastcopy_stream stream;

	fcpy_pattern_set(test, fcpy_arena[1], m, FASTCOPY_IGNORE_CASE);
	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++) {
		fcpy_tally_clear();
		fastcopy_stream_init(&stream, fcpy_pattern);
		for (size_t len = lengths[i], at = 0; at + len <= n; at += len)
			FCPY_CHECK(test, fastcopy_stream_find(&stream, fcpy_arena[0] + at, len) < 0,
				   "a stream found %s", name);
		FCPY_CHECK(test, steps_taken() <= STEP_BOUND * (n + m),
			   "%s: a stream took %zu steps for a needle of %zu in %zu bytes",
			   name, steps_taken(), m, n);
	}
}

static void hostile_input_is_linear(struct kunit *test)
{
	size_t n = min_t(size_t, 4 * FCPY_PAGE * fcpy_host_scale, FCPY_ARENA_SIZE);
	u8 *s = fcpy_arena[0], *needle = fcpy_arena[1];
	size_t prepares = 0;

	fcpy_for_each(h, hostiles) {
		for (size_t m = 8; m <= n / 4; m *= 16) {
			draw(s, n, h->haystack, m);
			draw(needle, m, h->needle, m);
			fcpy_tally_clear();
			FCPY_CHECK(test, !fastcopy_memmem(s, n, needle, m), "found %s", h->name);
			prepares += check_cost(test, h->name, n, m);
			check_stream(test, h->name, n, m);

			/* The fallback must also place a match. None can start before the x. */
			s[n - m - 1] = 'x';
			memcpy(s + n - m, needle, m);
			FCPY_CHECK(test, fastcopy_memmem(s, n, needle, m) == s + n - m,
				   "%s: misplaced a needle of %zu at the end", h->name, m);
		}
	}
	FCPY_CHECK(test, prepares, "no input got past the filter to the fallback");
}

static void one_b_among_a_mebibyte_of_a(struct kunit *test)
{
	u8 *s = memset(fcpy_test_map(test, MIB), 'a', MIB), *needle = fcpy_arena[1];
	size_t m = 2048 + 1 + 2048;

	draw(needle, m, B_MIDWAY, m);
	fcpy_tally_clear();
	KUNIT_EXPECT_TRUE(test, !fastcopy_memmem(s, MIB, needle, m));
	check_cost(test, "b_midway", MIB, m);
}

/* A call must not look far past its match, or a loop of them would be quadratic. */
static void a_loop_of_searches_is_linear(struct kunit *test)
{
	size_t n = 16 * FCPY_PAGE, line = 256;
	u8 *s = fcpy_arena[0], *needle = fcpy_arena[1];

	for (size_t m = 2; m < line; m *= 4) {
		struct fastcopy_stream stream;

		draw(s, n, B_LAST, line);
		draw(needle, m, B_LAST, m);
		fcpy_pattern_set(test, needle, m, 0);
		fcpy_tally_clear();
		for (size_t at = 0; at < n; at += line)
			FCPY_CHECK(test, fastcopy_memmem(s + at, n - at, needle, m) == s + at + line - m,
				   "memmem, for a needle of %zu", m);
		check_cost(test, "a loop of memmem", n, m);

		fastcopy_stream_init(&stream, fcpy_pattern);
		for (size_t at = 0; at < n; at += line)
			FCPY_CHECK(test, fastcopy_stream_find(&stream, s + at, n - at) == at + line - m,
				   "a stream, for a needle of %zu", m);
		check_cost(test, "a stream's matches", n, m);
	}
}

/* Only words are compared in a run, wherever the needle has more of that byte. */
static void a_piece_may_end_in_a_run(struct kunit *test)
{
	u8 *s = memset(fcpy_arena[0], 0, 256), *needle = memset(fcpy_arena[1], 0, 200);
	struct fastcopy_stream stream;

	if (IS_ENABLED(CONFIG_KMSAN))
		kunit_skip(test, "no loads of words");
	needle[24] = 'a';
	needle[199] = 'b';
	for (size_t m = 25; m <= 200; m += 175) {
		fcpy_pattern_set(test, needle, m, 0);
		fastcopy_stream_init(&stream, fcpy_pattern);
		fcpy_tally_clear();
		KUNIT_EXPECT_EQ(test, fastcopy_stream_find(&stream, s, m - 1), -1LL);
		KUNIT_EXPECT_EQ(test, fastcopy_stream_pending(&stream), (size_t)24);
		FCPY_CHECK(test, fcpy_tally.stops <= 4, "%zu stops for a needle of %zu",
			   fcpy_tally.stops, m);
	}
}

/* Between its matches the haystack is hostile enough to need the fallback. */
static void count_prepares_the_needle_once(struct kunit *test)
{
	size_t m = 128, gap = 8 * m, matches = FCPY_ARENA_SIZE / gap;
	u8 *s = fcpy_arena[0], *needle = memset(fcpy_arena[1], 'a', m);

	draw(s, FCPY_ARENA_SIZE, B_LAST, m);
	for (size_t i = 0; i < matches; i++)
		s[i * gap + m - 1] = 'a';
	fcpy_tally_clear();
	KUNIT_EXPECT_EQ(test, fastcopy_count(s, FCPY_ARENA_SIZE, needle, m), matches);
	KUNIT_EXPECT_EQ(test, check_cost(test, "count", FCPY_ARENA_SIZE, m), 1);
}

/* Checking one candidate may be more work than a section is allowed. */
static void needle_longer_than_a_section(struct kunit *test)
{
	size_t n = FCPY_ARENA_SIZE, m = 2 * FCPY_CHUNK;
	u8 *s = memset(fcpy_arena[0], 'c', n), *needle = memset(fcpy_arena[1], 'a', m);

	memset(s + n - m, 'a', m);
	fcpy_tally_clear();
	KUNIT_EXPECT_TRUE(test, fastcopy_memmem(s, n, needle, m) == s + n - m);
	check_cost(test, "memmem", n, m);

	memset(s + FCPY_PAGE, 'a', m);
	KUNIT_EXPECT_EQ(test, fastcopy_count(s, n, needle, m), 1);
	check_cost(test, "count", n, m);
}

static struct fcpy_tally count_in_repeats(struct kunit *test, const char *needle,
					  const char *period, size_t length, size_t each)
{
	size_t n = FCPY_ARENA_SIZE / length * length;
	u8 *s = memset(fcpy_arena[0], '.', n);

	for (size_t at = 0; at < n; at += length)
		memcpy(s + at, period, strlen(period));
	fcpy_tally_clear();
	KUNIT_EXPECT_EQ(test, fastcopy_count(s, n, needle, strlen(needle)), n / length * each);
	return fcpy_tally;
}

/* To stop for each of these candidates would be slower than a plain loop. */
static void dense_candidates_are_crawled_over(struct kunit *test)
{
	static const struct {
		const char *needle, *period;
		size_t matches;
	} inputs[] = {
		{ "abbabba", "baa", 0 }, { "abaaabbaa", "baaa", 0 }, { "aa", "aaaa", 2 },
		{ "\r\n", "\r\n", 1 }, { "\r\n", "Accept: text/*\r\n", 1 },
		{ "aaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaab", 1 },
	};

	if (IS_ENABLED(CONFIG_KMSAN))
		kunit_skip(test, "no loads of words");
	for (size_t i = 0; i < ARRAY_SIZE(inputs); i++) {
		struct fcpy_tally tally = count_in_repeats(test, inputs[i].needle, inputs[i].period,
							   strlen(inputs[i].period),
							   inputs[i].matches);

		FCPY_CHECK(test, tally.stops <= FCPY_ARENA_SIZE / 256 && tally.sections <= 1,
			   "input %zu: %zu stops, %zu sections", i, tally.stops, tally.sections);
	}
}

/* These are too far apart for a crawl, and each takes longer than the bytes between. */
static void candidates_shorten_a_section(struct kunit *test)
{
	fcpy_use_vectors(test);
	KUNIT_EXPECT_TRUE(test, count_in_repeats(test, "word", "word", 100, 1).sections >=
				2 * FCPY_ARENA_SIZE / FCPY_CHUNK);
}

FCPY_SUITE_WITH(steps, fcpy_tally_start, NULL,
		FCPY_OWN_CASE(hostile_input_is_linear),
		FCPY_OWN_CASE(one_b_among_a_mebibyte_of_a),
		FCPY_TIER_CASE(a_loop_of_searches_is_linear),
		KUNIT_CASE(a_piece_may_end_in_a_run),
		FCPY_OWN_CASE(count_prepares_the_needle_once),
		FCPY_OWN_CASE(needle_longer_than_a_section),
		FCPY_OWN_CASE(dense_candidates_are_crawled_over),
		KUNIT_CASE(candidates_shorten_a_section));
