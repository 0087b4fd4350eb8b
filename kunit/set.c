// SPDX-License-Identifier: GPL-2.0-only
/* The answers of sets and their streams, and what they cost in steps. */
#include "set_reference.h"
#include "set/types.h"
#include "tally.h"
#include "word.h"

#define needle_bytes	fcpy_arena[1]
#define data_bytes	fcpy_arena[2]

#define NEEDLES_MAX	3000

/* Enough for states with many children, and for parts that needles share */
#define MANY		1000

static struct fastcopy_needle needles[NEEDLES_MAX];
static struct fcpy_set_quest quest;

static void seek(struct kunit *test, size_t count, unsigned int flags)
{
	fcpy_needles_set(test, needles, count, flags);
	quest = (struct fcpy_set_quest){
		.set = fcpy_set, .needles = needles, .count = count, .flags = flags,
		.data = data_bytes, .room = fcpy_arena[0], .room_size = FCPY_ARENA_SIZE,
	};
	fcpy_retune();
	cond_resched();
}

static void check(struct kunit *test, const char *fault)
{
	FCPY_CHECK(test, !fault, "%s: %zu needles, flags %u, in %zu bytes", fault, quest.count,
		   quest.flags, quest.n);
}

/* Letters, and bytes that differ as their cases do but are none; or any byte */
static u8 symbol(size_t variety)
{
	static const u8 symbols[] = { 'a', 'z', 'A', '@', '`', 0xe9, 0xc9, 0, ' ', 'Z' };

	return variety <= ARRAY_SIZE(symbols) ? symbols[fcpy_random_below(variety)] : fcpy_random();
}

/* Some are equal to an earlier one, or share its start or end. The last ends at an unmapped page. */
static void seek_random(struct kunit *test, size_t count, size_t shortest, size_t spread,
			size_t variety)
{
	u8 *bytes = needle_bytes + FCPY_ARENA_SIZE;

	for (size_t i = 0; i < count; i++) {
		size_t len = shortest + (i ? fcpy_random_below(spread + 1) : 0);

		bytes -= len;
		for (size_t at = 0; at < len; at++)
			bytes[at] = symbol(variety);
		if (i && !fcpy_random_below(3)) {
			const struct fastcopy_needle *kin = &needles[fcpy_random_below(i)];
			size_t shared = min(len, kin->len), at_end = fcpy_random_below(2);

			memcpy(bytes + at_end * (len - shared),
			       kin->bytes + at_end * (kin->len - shared), shared);
		}
		needles[i] = (struct fastcopy_needle){ bytes, len };
	}
	seek(test, count, fcpy_random_below(2));
}

/* Needles, at times cut short or in another case, between up to @gap random bytes */
static void write_near_misses(size_t n, size_t gap)
{
	quest.n = n;
	fcpy_random_fill(data_bytes, n);
	for (size_t at = fcpy_random_below(gap + 1); at < n; at += fcpy_random_below(gap + 1)) {
		const struct fastcopy_needle *needle = &needles[fcpy_random_below(quest.count)];
		size_t len = fcpy_random_below(2) ? needle->len : 1 + fcpy_random_below(needle->len);

		len = min(len, n - at);
		memcpy(data_bytes + at, needle->bytes, len);
		if (!fcpy_random_below(3))
			data_bytes[at + fcpy_random_below(len)] ^= 'a' ^ 'A';
		at += len;
	}
}

static void check_random_pieces(struct kunit *test, size_t longest)
{
	size_t lengths[16];

	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++)
		lengths[i] = fcpy_random_below(longest + 1);
	check(test, fcpy_set_stream_fault(&quest, lengths, ARRAY_SIZE(lengths)));
}

static void matches_come_in_order(struct kunit *test)
{
	static const char *const words[] = { "he", "she", "hers", "HE", "e", "ushers!" };
	static const struct fastcopy_match wanted[] = { { 1, 4, 1 }, { 2, 4, 0 }, { 3, 4, 4 }, { 2, 6, 2 } };
	struct fastcopy_set_stream stream;
	struct fastcopy_match got;
	const char *text = "uSHers";
	size_t done = 0;

	static_assert(sizeof(stream) <= 64);
	for (size_t i = 0; i < ARRAY_SIZE(words); i++)
		needles[i] = (struct fastcopy_needle){ words[i], strlen(words[i]) };
	seek(test, ARRAY_SIZE(words), FASTCOPY_IGNORE_CASE);
	fastcopy_set_stream_init(&stream, fcpy_set);
	fcpy_for_each(match, wanted) {
		KUNIT_ASSERT_TRUE(test, fastcopy_set_stream_find(&stream, text + done, 6 - done, &got));
		KUNIT_EXPECT_TRUE(test, got.start == match->start && got.end == match->end &&
				  got.needle == match->needle);
		done = got.end;
	}
	KUNIT_EXPECT_TRUE(test, !fastcopy_set_stream_find(&stream, NULL, 0, &got));
}

static void every_split_of_short_data(struct kunit *test)
{
	size_t lengths[16];

	for (size_t round = 0; round < 2 + fcpy_host_scale; round++) {
		seek_random(test, 1 + round % 7, 1 + round % 4, 4, 2 + round % 2);
		write_near_misses(fcpy_host_scale < 16 ? 7 : 11, 0);
		check(test, fcpy_set_find_fault(&quest));
		for (size_t cuts = 0; cuts < 1UL << quest.n; cuts++) {
			size_t count = 0, from = 0;

			for (size_t at = 0; at < quest.n; at++) {
				if (cuts >> at & 1) {
					lengths[count++] = at - from;
					from = at;
				}
			}
			check(test, fcpy_set_stream_fault(&quest, lengths, count));
		}
	}
}

/* In random data, so that only the filter can find it. The shortest length decides the buckets. */
static void each_needle_at_each_place(struct kunit *test)
{
	for (size_t shortest = 1; shortest <= 9; shortest++) {
		seek_random(test, shortest % 2 ? 6 : 30, shortest, 20, 256);
		quest.n = 170 + fcpy_random_below(64);
		memset(data_bytes, 0xf7, quest.n);
		fcpy_for_each_index(at, quest.n) {
			/* The first is the shortest. */
			const struct fastcopy_needle *needle = &needles[at % 2 * fcpy_random_below(quest.count)];
			size_t start = min(at, quest.n - needle->len), cut = start + fcpy_random_below(needle->len + 1);

			memcpy(data_bytes + start, needle->bytes, needle->len);
			check(test, fcpy_set_find_fault(&quest));
			check(test, fcpy_set_stream_fault(&quest, &cut, 1));
			memset(data_bytes + start, 0xf7, needle->len);
		}
	}
}

static void near_misses_at_any_density(struct kunit *test)
{
	static const size_t counts[] = { 1, 3, 4, 8, 17, 32, 33, 129 };

	for (size_t round = 0; round < 2 * fcpy_host_scale; round++) {
		fcpy_for_each(count, counts) {
			seek_random(test, *count, 1 + fcpy_random_below(12), 1 << fcpy_random_below(10),
				    2 + fcpy_random_below(12));
			write_near_misses(fcpy_random_below(64 << round % 2 * 4),
					  (1 << fcpy_random_below(10)) - 1);
			check(test, fcpy_set_find_fault(&quest));
			check_random_pieces(test, 24);
			check_random_pieces(test, quest.n / 2);
		}
	}
}

/* Past the limit of a pattern, the depth that a state records, and a section */
static void a_very_long_needle(struct kunit *test)
{
	size_t m = FASTCOPY_PATTERN_MAX + 1, cut = FCPY_CHUNK + FCPY_PAGE;

	fcpy_random_fill(needle_bytes, m);
	needles[0] = (struct fastcopy_needle){ needle_bytes, m };
	needles[1] = (struct fastcopy_needle){ needle_bytes + m - 300, 300 };
	seek(test, 2, 0);
	quest.n = FCPY_CHUNK + 200 + m;
	memset(data_bytes, 0xf7, quest.n);
	memcpy(data_bytes + quest.n - m, needle_bytes, m);
	check(test, fcpy_set_find_fault(&quest));
	check(test, fcpy_set_stream_fault(&quest, &cut, 1));
}

/* Around the length of a key, with others that end or start inside the long one */
static void needles_longer_than_a_key(struct kunit *test)
{
	for (size_t m = FCPY_KEY_MAX - 2; m <= FCPY_KEY_MAX + 2; m++) {
		fcpy_random_fill(needle_bytes, 2 * m);
		needles[0] = (struct fastcopy_needle){ needle_bytes, m };
		needles[1] = (struct fastcopy_needle){ needle_bytes + 9, m };
		needles[2] = (struct fastcopy_needle){ needle_bytes + 20, 5 };
		seek(test, 2 + m % 2, 0);
		quest.n = 4 * m;
		for (size_t at = m; at < m + FCPY_BLOCK; at++) {
			memset(data_bytes, 0xf7, quest.n);
			memcpy(data_bytes + at, needle_bytes, 2 * m);
			check(test, fcpy_set_find_fault(&quest));
			for (size_t cut = at + FCPY_KEY_MAX - 2; cut < at + m + 3; cut++)
				check(test, fcpy_set_stream_fault(&quest, &cut, 1));
		}
	}
}

/* A run may match at every byte, or only where it starts or ends. */
static void needles_with_runs(struct kunit *test)
{
	for (size_t round = 0; round < 8 * fcpy_host_scale; round++) {
		size_t count = 1 + fcpy_random_below(4);

		for (size_t i = 0; i < count; i++) {
			u8 *bytes = memset(needle_bytes + 128 * i, 'a', 128);
			size_t len = 1 + fcpy_random_below(2 << round % 7);

			bytes[fcpy_random_below(2) ? len - 1 : fcpy_random_below(len)] = symbol(3);
			needles[i] = (struct fastcopy_needle){ bytes, len };
		}
		seek(test, count, round % 2);
		quest.n = 400;
		memset(data_bytes, 'a', quest.n);
		for (size_t flaws = fcpy_random_below(5); flaws; flaws--)
			data_bytes[fcpy_random_below(quest.n)] = symbol(3);
		check(test, fcpy_set_find_fault(&quest));
		check_random_pieces(test, 200);
	}
}

/* So many random pairs crowd the smallest table, and the index takes in the bit of case. */
static void a_wide_index_finds_both_cases(struct kunit *test)
{
	for (size_t i = 0; i < NEEDLES_MAX; i++) {
		fcpy_random_fill(needle_bytes + 8 * i, 8);
		needle_bytes[8 * i + 6] = 'a' + i % 26;
		needles[i] = (struct fastcopy_needle){ needle_bytes + 8 * i, 7 };
	}
	seek(test, NEEDLES_MAX, FASTCOPY_IGNORE_CASE);
	FCPY_CHECK(test, fcpy_set->filter.shift_or.index_mask >> 8 & FCPY_CASE_BIT, "a narrow index");
	write_near_misses(FCPY_PAGE, 40);
	check_random_pieces(test, 400);
}

/* With every byte as a first, and many as a second, so that states have many children */
static void each_of_many_needles_is_found(struct kunit *test)
{
	struct fastcopy_match match;

	for (size_t i = 0; i < MANY; i++) {
		u8 *bytes = needle_bytes + 16 * i;

		fcpy_random_fill(bytes, 16);
		bytes[0] = i < 256 ? i : i % 3;
		needles[i] = (struct fastcopy_needle){ bytes, 6 + i % 11 };
	}
	seek(test, MANY, 0);
	for (size_t i = 0; i < MANY; i++)
		FCPY_CHECK(test, fastcopy_set_find(fcpy_set, needles[i].bytes, 16, &match) &&
			   match.needle == i && !match.start, "needle %zu", i);
}

/* Steps of the filter and the automaton for each byte. A search for each needle takes thousands. */
#define STEP_BOUND	8

static void check_steps(struct kunit *test, const char *name, size_t n)
{
	struct fastcopy_set_stream stream;
	struct fastcopy_match match;
	size_t done = 0;

	fcpy_tally_clear();
	fastcopy_set_stream_init(&stream, fcpy_set);
	while (fastcopy_set_stream_find(&stream, data_bytes + done, n - done, &match))
		done = match.end;
	FCPY_CHECK(test, fcpy_tally.steps && fcpy_tally.steps <= STEP_BOUND * n,
		   "%s: %zu steps for %zu needles in %zu bytes", name, fcpy_tally.steps, quest.count, n);
	FCPY_CHECK(test, fcpy_tally.longest_section <= FCPY_SECTION_MAX, "%s: a long section", name);
}

static void hostile_input_is_linear(struct kunit *test)
{
	size_t n = 4 * FCPY_PAGE;

	for (size_t count = 10; count <= MANY; count *= 10) {
		/* ab, aab, aaab and so on: every suffix of the data is a state. */
		memset(needle_bytes, 'a', count);
		needle_bytes[count] = 'b';
		for (size_t i = 0; i < count; i++)
			needles[i] = (struct fastcopy_needle){ needle_bytes + i, count + 1 - i };
		seek(test, count, 0);
		memset(data_bytes, 'a', n);
		check_steps(test, "a run", n);
		for (size_t at = count; at < n; at += count)
			data_bytes[at] = 'c';
		check_steps(test, "broken runs", n);

		/* One tail, in keys of every length, is all that the data has. */
		for (size_t i = 0; i < count; i++) {
			u8 *key = needle_bytes + FCPY_KEY_MAX * i;
			size_t len = FCPY_KEY_MAX - i % (FCPY_KEY_MAX - FCPY_TAIL);

			fcpy_random_fill(key, len);
			memcpy(key + len - FCPY_TAIL, ".example", FCPY_TAIL);
			needles[i] = (struct fastcopy_needle){ key, len };
		}
		seek(test, count, 0);
		for (size_t period = 8; period <= 16; period += 4) {
			for (size_t at = 0; at < n; at++)
				data_bytes[at] = ".example/0123456"[at % period];
			check_steps(test, "tails", n);
		}

		for (size_t gap = 0; gap <= 40; gap += 8) {
			seek_random(test, count, 4, 30, gap ? 256 : 2);
			write_near_misses(n, gap);
			check_steps(test, "near misses", n);
		}
	}
}

/* The filter must look at where a needle differs from its kin, or the automaton would walk all this. */
static void shared_parts_stop_no_search(struct kunit *test)
{
	static const char name[] = "static.cdn.example.com/", *const forms[] = {
		"%03zustatic.cdn.example.com/", "static.cdn.example.com/%03zu"
	};
	size_t n = 200 * (sizeof(name) - 1), len = sizeof(name) + 2;
	struct fastcopy_match match;

	for (size_t at = 0; at < n; at++)
		data_bytes[at] = name[at % (sizeof(name) - 1)];
	fcpy_for_each(form, forms) {
		for (size_t i = 0; i < MANY; i++) {
			snprintf((char *)needle_bytes + 32 * i, 32, *form, i);
			needles[i] = (struct fastcopy_needle){ needle_bytes + 32 * i, len };
		}
		seek(test, MANY, 0);
		fcpy_tally_clear();
		KUNIT_EXPECT_TRUE(test, !fastcopy_set_find(fcpy_set, data_bytes, n, &match));
		FCPY_CHECK(test, fcpy_tally.steps < n, "%zu steps in %zu bytes", fcpy_tally.steps, n);
	}
}

/* The steps of a stream through @n bytes that hold no match */
static size_t steps_in_vain(struct kunit *test, size_t n)
{
	struct fastcopy_set_stream stream;
	struct fastcopy_match match;

	fcpy_tally_clear();
	fastcopy_set_stream_init(&stream, fcpy_set);
	KUNIT_EXPECT_TRUE(test, !fastcopy_set_stream_find(&stream, data_bytes, n, &match));
	return fcpy_tally.steps;
}

/* Names of 20 bytes, and from index @first_short on, of three: a dot and two letters */
static void seek_names(struct kunit *test, size_t count, size_t first_short)
{
	for (size_t i = 0; i < count; i++) {
		u8 *name = needle_bytes + 20 * i;

		for (size_t at = 0; at < 20; at++)
			name[at] = at % 8 ? 'a' + fcpy_random_below(26) : '.';
		needles[i] = (struct fastcopy_needle){ name, i < first_short ? 20 : 3 };
	}
	seek(test, count, FASTCOPY_IGNORE_CASE);
}

static void short_needles_do_not_blunt_the_filter(struct kunit *test)
{
	size_t n = 4 * FCPY_PAGE, steps;

	seek_names(test, MANY + 250, MANY);
	fcpy_random_fill(data_bytes, n);
	for (size_t at = 0; at < n; at++)
		data_bytes[at] += data_bytes[at] == '.';
	steps = steps_in_vain(test, n);
	FCPY_CHECK(test, steps < 3 * n / 4, "%zu steps in %zu bytes", steps, n);
}

/* A needle that is zeros but for one byte, wherever that is, costs little in a run of zeros. */
static void runs_are_skipped(struct kunit *test)
{
	u8 *odd = needle_bytes + FCPY_PAGE;
	size_t n = 4 * FCPY_PAGE, steps;

	memset(data_bytes, 0, n);
	seek_names(test, 20, 20);
	for (size_t m = 5; m <= 200; m *= 3) {
		for (size_t at = 0; at < m; at += (m - 1) / 2) {
			memset(odd, 0, m);
			odd[at] = 1;
			needles[20] = (struct fastcopy_needle){ odd, m };
			seek(test, 21, 0);
			steps = steps_in_vain(test, n);
			FCPY_CHECK(test, steps < 3 * n / 4, "%zu steps for byte %zu of %zu", steps, at, m);
		}
	}
}

/* The filter sees all of a key, so the automaton takes no step for these. */
static void near_misses_stay_in_the_filter(struct kunit *test)
{
	size_t n = 20 * 200, steps;

	seek_names(test, 40, 40);
	for (size_t flaw = 1; flaw < 20; flaw += 2) {
		for (size_t at = 0; at < n; at += 20) {
			memcpy(data_bytes + at, needles[at / 20 % 40].bytes, 20);
			data_bytes[at + flaw] = '/';
		}
		steps = steps_in_vain(test, n);
		FCPY_CHECK(test, steps < n, "%zu steps in %zu bytes, with byte %zu wrong", steps, n, flaw);
	}
}

/*
 * A piece that ends up to three bytes into a name costs the shift-or's steps, one gram
 * and no step of the automaton. The next piece must still complete the match.
 */
static void the_end_of_a_piece_takes_no_step(struct kunit *test)
{
	static const char name[] = "HOST07.example.org";
	const size_t n = 4 * FCPY_BLOCK, len = sizeof(name) - 1;

	for (size_t i = 0; i < 40; i++) {
		snprintf((char *)needle_bytes + 32 * i, 32, "host%02zu.example.org", i);
		needles[i] = (struct fastcopy_needle){ needle_bytes + 32 * i, len };
	}
	seek(test, 40, FASTCOPY_IGNORE_CASE);
	for (size_t begun = 0; begun <= 4; begun++) {
		const size_t lengths[] = { n, 0, 1 };
		size_t steps;

		quest.n = n - begun + len;
		memset(data_bytes, '/', n);
		memcpy(data_bytes + n - begun, name, len);
		steps = steps_in_vain(test, n);
		FCPY_CHECK(test, begun == 4 || steps == n / 2 + 1, "%zu steps, %zu bytes into a name",
			   steps, begun);
		check(test, fcpy_set_stream_fault(&quest, lengths, 1));
		check(test, fcpy_set_stream_fault(&quest, lengths, ARRAY_SIZE(lengths)));
	}
}

/* Eight groups by index would mix these into all words of their letters. */
static void teddy_groups_like_with_like(struct kunit *test)
{
	size_t n = FCPY_PAGE;

	fcpy_use_vectors(test);
	for (size_t i = 0; i < 32; i++) {
		u8 *word = memset(needle_bytes + 4 * i, 'a' + i / 4, 4);

		word[3] = '0' + i % 4;
		needles[i] = (struct fastcopy_needle){ word, 4 };
	}
	seek(test, 32, 0);
	if (!fcpy_set->filter.has_teddy)
		kunit_skip(test, "no shuffles");
	for (size_t at = 0; at < n; at++)
		data_bytes[at] = "aceg0bdfh1"[at % 10];
	steps_in_vain(test, n);
	KUNIT_EXPECT_TRUE(test, fcpy_tally.sections == 1 && fcpy_tally.section_bytes >= n);
}

/* Each call must cost about as much as the bytes up to its match, whichever needle is absent. */
static void a_loop_of_finds_is_linear(struct kunit *test)
{
	static const char *const words[] = { "\r\n", "\n", "absent", "as is this longer needle" };
	size_t n = 16 * FCPY_PAGE;

	for (size_t line = 64; line <= n / 4; line *= 16) {
		memset(data_bytes, '.', n);
		for (size_t at = line; at <= n; at += line)
			data_bytes[at - 1] = '\n';
		for (size_t count = 2; count <= ARRAY_SIZE(words); count++) {
			struct fastcopy_match match;
			size_t done = 0;

			for (size_t i = 0; i < count; i++)
				needles[i] = (struct fastcopy_needle){ words[i], strlen(words[i]) };
			seek(test, count, 0);
			fcpy_tally_clear();
			while (fastcopy_set_find(fcpy_set, data_bytes + done, n - done, &match))
				done += match.end;
			FCPY_CHECK(test, done == n && fcpy_tally.steps <= STEP_BOUND * count * n,
				   "%zu steps for %zu needles in %zu bytes, in lines of %zu",
				   fcpy_tally.steps, count, n, line);
		}
	}
}

/* A few needles are searched for in windows. Their edges must hide no match, and change no order. */
static void a_few_needles_far_in(struct kunit *test)
{
	for (size_t edge = 256; edge <= 4 * FCPY_PAGE; edge *= 2) {
		seek_random(test, 3, 2, 12, 2);
		quest.n = edge + 40;
		for (size_t at = edge - 16; at <= edge; at++) {
			const struct fastcopy_needle *needle = &needles[at % 3];

			memset(data_bytes, 0xf7, quest.n);
			memcpy(data_bytes + at, needle->bytes, needle->len);
			check(test, fcpy_set_find_fault(&quest));
		}
	}
}

/* After a run, one byte has as many fallbacks to try as the run is long. */
static void making_a_set_yields(struct kunit *test)
{
	size_t m = 8 * FCPY_PAGE;

	memset(needle_bytes, 0, m);
	needle_bytes[m - 1] = 1;
	needles[0] = (struct fastcopy_needle){ needle_bytes, m };
	fcpy_tally_clear();
	seek(test, 1, 0);
	FCPY_CHECK(test, fcpy_tally.steps >= m && fcpy_tally.most_between_yields <= 4096,
		   "%zu steps of %zu with no yield", fcpy_tally.most_between_yields, fcpy_tally.steps);
}

static long refusal(size_t count, unsigned int flags)
{
	struct fastcopy_set *set = fastcopy_set_alloc(needles, count, flags);

	fastcopy_set_free(set);
	return IS_ERR(set) ? PTR_ERR(set) : 0;
}

/* The needles are an unmapped page: a refusal does not read them. */
static void bad_arguments(struct kunit *test)
{
	const u8 *unmapped = needle_bytes + FCPY_ARENA_SIZE;

	needles[0] = (struct fastcopy_needle){ unmapped, FASTCOPY_SET_BYTES_MAX };
	needles[1] = (struct fastcopy_needle){ unmapped, 0 };
	KUNIT_EXPECT_EQ(test, refusal(0, 0), (long)-EINVAL);
	KUNIT_EXPECT_EQ(test, refusal(1, FASTCOPY_NOCACHE), (long)-EINVAL);
	KUNIT_EXPECT_EQ(test, refusal(2, 0), (long)-EINVAL);
	KUNIT_EXPECT_EQ(test, refusal(FASTCOPY_SET_MAX + 1, 0), (long)-E2BIG);
	needles[1].len = 1;
	KUNIT_EXPECT_EQ(test, refusal(2, 0), (long)-E2BIG);
	needles[1].len = ~(size_t)0;
	KUNIT_EXPECT_EQ(test, refusal(2, 0), (long)-E2BIG);
	fastcopy_set_free(NULL);
}

FCPY_SUITE_WITH(set, fcpy_tally_start, NULL,
		FCPY_CASE(matches_come_in_order),
		KUNIT_CASE(every_split_of_short_data),
		FCPY_TIER_CASE(each_needle_at_each_place),
		FCPY_CASE(near_misses_at_any_density),
		FCPY_TIER_CASE(a_very_long_needle),
		FCPY_TIER_CASE(needles_longer_than_a_key),
		FCPY_TIER_CASE(needles_with_runs),
		KUNIT_CASE(a_wide_index_finds_both_cases),
		KUNIT_CASE(each_of_many_needles_is_found),
		FCPY_TIER_CASE(hostile_input_is_linear),
		KUNIT_CASE(shared_parts_stop_no_search),
		KUNIT_CASE(short_needles_do_not_blunt_the_filter),
		FCPY_TIER_CASE(runs_are_skipped),
		KUNIT_CASE(near_misses_stay_in_the_filter),
		KUNIT_CASE(the_end_of_a_piece_takes_no_step),
		KUNIT_CASE(teddy_groups_like_with_like),
		FCPY_TIER_CASE(a_loop_of_finds_is_linear),
		KUNIT_CASE(a_few_needles_far_in),
		KUNIT_CASE(making_a_set_yields),
		KUNIT_CASE(bad_arguments));
