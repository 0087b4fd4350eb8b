// SPDX-License-Identifier: GPL-2.0-only
/* Substring search stays linear on input that is made to slow it down. */
#include "tally.h"

/* Steps for each byte of haystack and needle. A naive search takes up to m. */
#define STEP_BOUND	10

#define MIB		(1UL << 20)

/* Each gives byte @i of a haystack or a needle, for needles of @m bytes. */
typedef u8 (*pattern_fn)(size_t i, size_t m);

static u8 run_of_a(size_t i, size_t m)
{
	return 'a';
}

static u8 b_first(size_t i, size_t m)
{
	return 'a' + (i % m == 0);
}

static u8 b_midway(size_t i, size_t m)
{
	return 'a' + (i % m == m / 2);
}

static u8 b_last(size_t i, size_t m)
{
	return 'a' + (i % m == m - 1);
}

/* Runs of a that are never quite long enough, and differ in length. */
static u8 b_wandering(size_t i, size_t m)
{
	return 'a' + (i % m == m - 1 || i % m == i / m % 4);
}

static u8 alternating(size_t i, size_t m)
{
	return 'a' + i % 2;
}

static u8 alternating_with_a_slip(size_t i, size_t m)
{
	return 'a' + (i + (i + m / 4) / (m - 1)) % 2;
}

static u8 thue_morse(size_t i, size_t m)
{
	u8 parity = 0;

	for (; i; i &= i - 1)
		parity ^= 1;
	return 'a' + parity;
}

static u8 thue_morse_spoilt(size_t i, size_t m)
{
	return i == m - 2 ? 'c' : thue_morse(i, m);
}

struct hostile {
	const char *name;
	pattern_fn haystack, needle;
};

#define HOSTILE(haystack, needle)	{ #needle " in " #haystack, haystack, needle }

/* No needle here occurs in its haystack. */
static const struct hostile hostiles[] = {
	HOSTILE(run_of_a, b_first),
	HOSTILE(run_of_a, b_midway),
	HOSTILE(run_of_a, b_last),
	HOSTILE(b_last, run_of_a),
	HOSTILE(b_wandering, run_of_a),
	HOSTILE(alternating, alternating_with_a_slip),
	HOSTILE(alternating_with_a_slip, alternating),
	HOSTILE(thue_morse, thue_morse_spoilt),
};

static void draw(u8 *p, size_t n, pattern_fn pattern, size_t m)
{
	for (size_t i = 0; i < n; i++)
		p[i] = pattern(i, m);
}

/* Returns how often the needle was factorised. */
static size_t check_cost(struct kunit *test, const char *name, size_t n, size_t m)
{
	struct fcpy_tally tally = fcpy_tally_take();

	FCPY_CHECK(test, tally.steps && tally.steps <= STEP_BOUND * (n + m),
		   "%s: %zu steps for a needle of %zu in %zu bytes", name, tally.steps, m, n);
	FCPY_CHECK(test, tally.prepares <= 1, "%s: needle prepared %zu times",
		   name, tally.prepares);
	FCPY_CHECK(test, tally.longest_section <= FCPY_SECTION_MAX,
		   "%s: %zu bytes in one section", name, tally.longest_section);
	fcpy_host_yield();
	return tally.prepares;
}

/* The arenas' haystack and needle, whole and in pieces around the needle's length */
static void check_stream(struct kunit *test, const char *name, size_t n, size_t m)
{
	const size_t lengths[] = { n, 2 * m + 1, m - 1, 7 };
	struct fastcopy_pattern *pattern =
		fastcopy_pattern_alloc(fcpy_arena[1], m, FASTCOPY_IGNORE_CASE, GFP_KERNEL);
	struct fastcopy_stream stream;
	bool found = false;
	size_t steps = 0;

	FCPY_CHECK(test, !IS_ERR(pattern), "no pattern");
	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++) {
		size_t len = lengths[i], at = 0;

		fcpy_tally_take();
		fastcopy_stream_init(&stream, pattern);
		while (at + len <= n && fastcopy_stream_find(&stream, fcpy_arena[0] + at, len) < 0)
			at += len;
		found |= at + len <= n;
		steps = max(steps, fcpy_tally_take().steps);
	}
	fastcopy_pattern_free(pattern);
	FCPY_CHECK(test, !found, "a stream found %s", name);
	FCPY_CHECK(test, steps <= STEP_BOUND * (n + m),
		   "%s: a stream took %zu steps for a needle of %zu in %zu bytes", name, steps, m, n);
}

static void hostile_input_is_linear(struct kunit *test)
{
	size_t n = min_t(size_t, 4 * FCPY_PAGE * fcpy_host_scale(), FCPY_ARENA_SIZE);
	u8 *s = fcpy_arena[0], *needle = fcpy_arena[1];
	size_t prepares = 0;

	for (const struct hostile *h = hostiles; h < hostiles + ARRAY_SIZE(hostiles); h++) {
		for (size_t m = 8; m <= n / 4; m *= 16) {
			draw(s, n, h->haystack, m);
			draw(needle, m, h->needle, m);
			fcpy_tally_take();
			FCPY_CHECK(test, !fastcopy_memmem(s, n, needle, m), "found %s", h->name);
			prepares += check_cost(test, h->name, n, m);
			check_stream(test, h->name, n, m);
		}
	}
	FCPY_CHECK(test, prepares, "no input got past the filter to the fallback");
}

static void one_b_among_a_mebibyte_of_a(struct kunit *test)
{
	u8 *s = memset(fcpy_test_map(test, MIB), 'a', MIB), *needle = fcpy_arena[1];
	size_t m = 2048 + 1 + 2048;

	draw(needle, m, b_midway, m);
	fcpy_tally_take();
	KUNIT_EXPECT_TRUE(test, !fastcopy_memmem(s, MIB, needle, m));
	check_cost(test, "b_midway", MIB, m);
}

/* Between its matches the haystack is hostile enough to need the fallback. */
static void count_prepares_the_needle_once(struct kunit *test)
{
	size_t m = 128, gap = 8 * m, matches = FCPY_ARENA_SIZE / gap;
	u8 *s = fcpy_arena[0], *needle = memset(fcpy_arena[1], 'a', m);

	draw(s, FCPY_ARENA_SIZE, b_last, m);
	for (size_t i = 0; i < matches; i++)
		s[i * gap + m - 1] = 'a';
	fcpy_tally_take();
	KUNIT_EXPECT_EQ(test, fastcopy_count(s, FCPY_ARENA_SIZE, needle, m), matches);
	KUNIT_EXPECT_EQ(test, check_cost(test, "count", FCPY_ARENA_SIZE, m), 1);
}

/* Checking one candidate may be more work than a section is allowed. */
static void needle_longer_than_a_section(struct kunit *test)
{
	size_t n = FCPY_ARENA_SIZE, m = 2 * FCPY_CHUNK;
	u8 *s = memset(fcpy_arena[0], 'c', n), *needle = memset(fcpy_arena[1], 'a', m);

	memset(s + n - m, 'a', m);
	fcpy_tally_take();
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
	fcpy_tally_take();
	KUNIT_EXPECT_EQ(test, fastcopy_count(s, n, needle, strlen(needle)), n / length * each);
	return fcpy_tally_take();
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
	fcpy_use(test, fcpy_tier, FCPY_TUNING_VECTOR);
	if (!fcpy_vectors_expected())
		kunit_skip(test, "no sections here");
	KUNIT_EXPECT_TRUE(test, count_in_repeats(test, "word", "word", 100, 1).sections >=
				2 * FCPY_ARENA_SIZE / FCPY_CHUNK);
}

FCPY_DEFINE_OWN_SETTINGS;

static struct kunit_case cases[] = {
	FCPY_CASE(hostile_input_is_linear),
	FCPY_CASE(one_b_among_a_mebibyte_of_a),
	FCPY_CASE(count_prepares_the_needle_once),
	FCPY_CASE(needle_longer_than_a_section),
	FCPY_CASE(dense_candidates_are_crawled_over),
	KUNIT_CASE(candidates_shorten_a_section),
	{}
};

FCPY_TALLIED_SUITE(steps, cases);
