// SPDX-License-Identifier: GPL-2.0-only
/* The answers of patterns and streams. steps.c checks what they cost. */
#include <linux/slab.h>

#include "harness.h"
#include "pattern_reference.h"
#include "substring/types.h"

#define needle_bytes	fcpy_arena[1]
#define data_bytes	fcpy_arena[2]

static struct fcpy_quest quest;

/* For the first @m of needle_bytes */
static void seek(struct kunit *test, size_t m, unsigned int flags)
{
	fcpy_pattern_set(test, needle_bytes, m, flags);
	quest = (struct fcpy_quest){
		.pattern = fcpy_pattern, .needle = needle_bytes, .m = m, .flags = flags,
		.data = data_bytes, .room = fcpy_arena[0], .room_size = FCPY_ARENA_SIZE,
	};
	fcpy_retune();
	cond_resched();
}

static void check(struct kunit *test, const char *fault)
{
	FCPY_CHECK(test, !fault, "%s: needle of %zu, flags %u, in %zu bytes",
		   fault, quest.m, quest.flags, quest.n);
}

static void check_random_pieces(struct kunit *test, size_t longest)
{
	size_t lengths[24];

	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++)
		lengths[i] = fcpy_random_below(longest + 1);
	check(test, fcpy_stream_fault(&quest, lengths, ARRAY_SIZE(lengths)));
}

/* The bits of @bits, in a and b of either case */
static void spell(u8 *p, size_t n, size_t bits, unsigned int flags)
{
	for (size_t i = 0; i < n; i++)
		p[i] = (flags && fcpy_random_below(2) ? 'A' : 'a') + (bits >> i & 1);
}

static void check_every_split(struct kunit *test)
{
	size_t lengths[16];

	for (size_t cuts = 0; cuts < 1UL << quest.n; cuts++) {
		size_t count = 0, from = 0;

		for (size_t at = 0; at < quest.n; at++) {
			if (cuts >> at & 1) {
				lengths[count++] = at - from;
				from = at;
			}
		}
		check(test, fcpy_stream_fault(&quest, lengths, count));
	}
}

static void every_split_of_short_data(struct kunit *test)
{
	size_t n = fcpy_host_scale < 16 ? 4 : 6;

	for (size_t m = 1; m < n - 1; m++) {
		for (size_t word = 0; word < 2UL << m; word++) {
			spell(needle_bytes, m, word, word >> m);
			seek(test, m, word >> m);
			quest.n = n;
			for (size_t text = 0; text < 1UL << n; text++) {
				spell(data_bytes, n, text, quest.flags);
				check(test, fcpy_whole_fault(&quest));
				check_every_split(test);
			}
		}
	}
}

/* Letters, and bytes that differ as their cases do but are none */
static u8 symbol(size_t variety)
{
	static const u8 symbols[] = { 'a', 'z', 'A', '@', '`', 0xe9, 0xc9, 0, ' ', 'Z' };

	return symbols[fcpy_random_below(variety)];
}

/* Periodic but for a flaw, or else random */
static void seek_tricky(struct kunit *test, size_t m)
{
	size_t period = fcpy_random_below(3) ? 1 + fcpy_random_below(9) : m;
	size_t variety = 2 + fcpy_random_below(9);

	for (size_t i = 0; i < m; i++)
		needle_bytes[i] = i < period ? symbol(variety) : needle_bytes[i - period];
	needle_bytes[fcpy_random_below(m)] = symbol(variety);
	seek(test, m, fcpy_random_below(2));
}

/* Prefixes and suffixes of the needle, at times in another case, between @gap others */
static void write_near_misses(size_t n, size_t gap)
{
	quest.n = n;
	fcpy_random_fill(data_bytes, n);
	for (size_t at = fcpy_random_below(gap + 1); at < n; at += fcpy_random_below(gap + 1)) {
		size_t len = fcpy_random_below(4) ? 1 + fcpy_random_below(quest.m) : quest.m;

		len = min(len, n - at);
		memcpy(data_bytes + at, needle_bytes + fcpy_random_below(2) * (quest.m - len), len);
		if (!fcpy_random_below(3))
			data_bytes[at + fcpy_random_below(len)] ^= 'a' ^ 'A';
		at += len;
	}
}

static void every_split_of_near_misses(struct kunit *test)
{
	for (size_t m = 3; m <= 9; m++) {
		seek_tricky(test, m);
		write_near_misses(fcpy_host_scale < 16 ? 9 : 13, 0);
		check_every_split(test);
	}
}

/* The pieces are long enough for vectors. */
static void every_cut_of_a_packet(struct kunit *test)
{
	for (size_t m = 1; m <= 300; m += 1 + m / min(fcpy_host_scale, 4U)) {
		seek_tricky(test, m);
		write_near_misses(400 + m, fcpy_random_below(2) * 300);
		fcpy_for_each_index(cut, quest.n + 1) {
			const size_t lengths[] = { cut, fcpy_random_below(m + 8) };

			check(test, fcpy_stream_fault(&quest, lengths, 1 + cut % 2));
		}
	}
}

static void near_misses_at_any_density(struct kunit *test)
{
	for (size_t round = 0; round < 4 * fcpy_host_scale; round++) {
		for (size_t m = 1; m <= 300; m += 1 + m / 6) {
			seek_tricky(test, m);
			write_near_misses(fcpy_random_below(32 << round % 4 * 2),
					  (1 << fcpy_random_below(10)) - 1);
			check(test, fcpy_whole_fault(&quest));
			check_random_pieces(test, 2 * m);
			check_random_pieces(test, quest.n / 2);
		}
	}
}

/* In random data, so that every skip is as long as it gets; cut inside the match. */
static void check_planted(struct kunit *test, size_t at)
{
	size_t cut = at + fcpy_random_below(quest.m);

	memcpy(data_bytes + at, needle_bytes, quest.m);
	check(test, fcpy_whole_fault(&quest));
	check(test, fcpy_stream_fault(&quest, &cut, 1));
	fcpy_random_fill(data_bytes + at, quest.m);
}

static void needle_at_each_place(struct kunit *test)
{
	static const size_t lengths[] = { 4, 7, 9, 11, 12, 19, 40, 262, 263, 700 };

	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++) {
		size_t m = lengths[i];

		fcpy_random_fill(needle_bytes, m);
		seek(test, m, i % 2);
		quest.n = m + 560 + fcpy_random_below(m);
		fcpy_random_fill(data_bytes, quest.n);
		fcpy_for_each_index(at, quest.n - m + 1)
			check_planted(test, at);
	}
}

static void match_beyond_a_section(struct kunit *test)
{
	static const size_t lengths[] = { 5, FASTCOPY_PATTERN_MAX };

	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++) {
		fcpy_random_fill(needle_bytes, lengths[i]);
		seek(test, lengths[i], i);
		quest.n = FCPY_CHUNK + FCPY_PAGE + quest.m;
		fcpy_random_fill(data_bytes, quest.n);
		check_planted(test, quest.n - quest.m);
	}
}

/* Each byte against itself with one bit changed, in a short and in a long needle */
static void only_ascii_letters_have_cases(struct kunit *test)
{
	for (unsigned int byte = 0; byte < 256; byte++) {
		size_t m = byte % 3 ? 1 + byte % 7 : 24, at = fcpy_random_below(m);

		memset(needle_bytes, 'x', m);
		needle_bytes[at] = byte;
		seek(test, m, FASTCOPY_IGNORE_CASE);
		quest.n = m;
		memset(data_bytes, 'X', m);
		for (int bit = 0; bit < 8; bit++) {
			data_bytes[at] = byte ^ 1 << bit;
			check(test, fcpy_whole_fault(&quest));
			check_random_pieces(test, 1);
		}
	}
}

static void the_needle_is_copied(struct kunit *test)
{
	static const char text[] = "GET /Admin";

	memcpy(needle_bytes, "/admin", 6);
	seek(test, 6, FASTCOPY_IGNORE_CASE);
	memset(needle_bytes, 0, 6);
	KUNIT_EXPECT_EQ(test, fcpy_offset(fastcopy_find(quest.pattern, text, 10), text), 4L);
}

/* Only a needle of 12 bytes or more has a table, which is allocated apart. */
static void a_short_needle_takes_little_memory(struct kunit *test)
{
	for (size_t m = 1; m < 12; m++) {
		seek(test, m, FASTCOPY_IGNORE_CASE);
		/* It fits a slab object of 256 bytes. */
		KUNIT_EXPECT_TRUE(test, fcpy_pattern_bytes(m, FASTCOPY_IGNORE_CASE) <= 256 &&
				  !quest.pattern->grams.rank);
		/* For that, malloc() gives 264, or 280 if the rest of a free block is too small to keep. */
		KUNIT_EXPECT_TRUE(test, ksize(quest.pattern) <= 280);
	}
}

static void stream_passes_4_gib(struct kunit *test)
{
	struct fastcopy_stream stream;
	s64 fed = 0;

	memset(needle_bytes, 'n', 300);
	memset(data_bytes, 0, FCPY_CHUNK);
	seek(test, 300, 0);
	fastcopy_stream_init(&stream, quest.pattern);
	for (; fed <= 1LL << 32; fed += FCPY_CHUNK) {
		FCPY_CHECK(test, fastcopy_stream_find(&stream, data_bytes, FCPY_CHUNK) == -1,
			   "a match after %lld bytes", fed);
		cond_resched();
	}
	KUNIT_EXPECT_EQ(test, fastcopy_stream_find(&stream, needle_bytes, 299), -1LL);
	KUNIT_EXPECT_EQ(test, fastcopy_stream_find(&stream, NULL, 0), -1LL);
	KUNIT_EXPECT_EQ(test, fastcopy_stream_find(&stream, needle_bytes, 300), fed);
}

/* The needle is an unmapped page: a refusal does not read it. */
static long refusal(size_t m, unsigned int flags)
{
	struct fastcopy_pattern *pattern =
		fastcopy_pattern_alloc(needle_bytes + FCPY_ARENA_SIZE, m, flags, GFP_KERNEL);

	fastcopy_pattern_free(pattern);
	return PTR_ERR(pattern);
}

static void bad_arguments(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, refusal(0, 0), (long)-EINVAL);
	KUNIT_EXPECT_EQ(test, refusal(1, 2), (long)-EINVAL);
	KUNIT_EXPECT_EQ(test, refusal(1, ~0U), (long)-EINVAL);
	KUNIT_EXPECT_EQ(test, refusal(FASTCOPY_PATTERN_MAX + 1, 0), (long)-E2BIG);
	KUNIT_EXPECT_EQ(test, refusal(~(size_t)0, 0), (long)-E2BIG);
}

FCPY_SUITE(pattern,
	   FCPY_CASE(every_split_of_short_data),
	   FCPY_CASE(every_split_of_near_misses),
	   FCPY_CASE(every_cut_of_a_packet),
	   FCPY_CASE(near_misses_at_any_density),
	   FCPY_CASE(needle_at_each_place),
	   FCPY_CASE(match_beyond_a_section),
	   KUNIT_CASE(only_ascii_letters_have_cases),
	   KUNIT_CASE(the_needle_is_copied),
	   KUNIT_CASE(a_short_needle_takes_little_memory),
	   KUNIT_CASE(stream_passes_4_gib),
	   KUNIT_CASE(bad_arguments));
