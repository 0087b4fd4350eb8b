// SPDX-License-Identifier: GPL-2.0-only
/* Lengths past 2^31 and 2^32, in little real memory. */
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

#include "calls.h"
#include "string_op.h"
#include "tally.h"

#define WINDOW		(1UL << 20)
#define SPAN		((1UL << 32) + WINDOW)

/* Its low 32 bits make a short call. */
#define DECEPTIVE	((1UL << 32) + 8)

/* Even its last chunk starts past 2^32. */
#define LENGTH		(DECEPTIVE + 2 * FCPY_CHUNK)

/* Both ranges are zeros that share one window, except around these offsets. */
static const size_t marks[] = { 16, (1UL << 31) + 16, LENGTH - 8 };

static u8 *src, *dst;
static sigjmp_buf escape;
static bool faulted;

static void open_window(struct kunit *test, u8 *at, int flags, int fd)
{
	FCPY_CHECK(test, mmap(at, WINDOW, PROT_READ | PROT_WRITE, MAP_FIXED | flags, fd, 0) == at,
		   "mmap: %s", strerror(errno));
}

static void release(struct kunit_suite *suite)
{
	if (src)
		munmap(src, 2 * SPAN);
	src = NULL;
}

/* Away from the marks the ranges are the window in @fd, or a hole if there is none. */
static void map_ranges(struct kunit *test, int fd)
{
	u8 *all;

	release(NULL);
	all = mmap(NULL, 2 * SPAN, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
	if (all == MAP_FAILED)
		kunit_skip(test, "no room for 8 GiB of addresses");
	for (size_t at = 0; fd >= 0 && at < 2 * SPAN; at += WINDOW)
		open_window(test, all + at, MAP_SHARED | MAP_POPULATE, fd);
	for (size_t i = 0; i < 2 * ARRAY_SIZE(marks); i++)
		open_window(test, all + i % 2 * SPAN + marks[i / 2] / WINDOW * WINDOW,
			    MAP_PRIVATE | MAP_ANONYMOUS, -1);
	src = all;
	dst = all + SPAN + FCPY_PAGE / 2;
}

static void on_fault(int signal)
{
	faulted = true;
	siglongjmp(escape, 1);
}

static bool faults(const struct fcpy_caller *call, size_t n)
{
	struct sigaction action = { .sa_handler = on_fault }, old;

	faulted = false;
	sigaction(SIGSEGV, &action, &old);
	if (!sigsetjmp(escape, true))
		call->run(src + FCPY_PAGE / 2, src + SPAN, 0, n);
	sigaction(SIGSEGV, &old, NULL);
	return faulted;
}

/*
 * Quick enough for an emulator: the middle of each range is a hole, which a
 * routine that cuts its length short never reaches. No section may be open at
 * the fault.
 */
static void no_length_is_cut_short(struct kunit *test)
{
	static const size_t lengths[] = {
		(1UL << 31) + 8, DECEPTIVE, DECEPTIVE + 200, DECEPTIVE + 4088,
	};

	map_ranges(test, -1);
	for (int i = 0; i < 2 * ARRAY_SIZE(lengths); i++) {
		fcpy_use(test, FCPY_TIER_GPR, i % 2 ? FCPY_TUNING_MAXIMAL : FCPY_TUNING_MINIMAL);
		fcpy_for_each_call(call)
			FCPY_CHECK(test, faults(call, lengths[i / 2]),
				   "%s stopped short of %zu bytes", call->name, lengths[i / 2]);
	}
}

/* Clears what the last call left around them, too. */
static void set_marks(bool present)
{
	for (size_t i = 0; i < ARRAY_SIZE(marks); i++) {
		memset(src + marks[i], 0, 64);
		memset(dst + marks[i], 0, 64);
		src[marks[i]] = present ? 1 + i : 0;
	}
}

static void prepare(struct kunit *test, enum fcpy_tier tier, enum fcpy_tuning tuning)
{
	int fd;

	if (fcpy_host_scale < 16)
		kunit_skip(test, "takes a scale of 16");
	fd = memfd_create("zeros", 0);
	FCPY_CHECK(test, fd >= 0 && !ftruncate(fd, WINDOW), "memfd: %s", strerror(errno));
	map_ranges(test, fd);
	close(fd);
	set_marks(true);
	fcpy_use(test, tier, tuning);
}

/* Each mark has reached @p, moved by @shift. Readies them for the next call. */
static void check_marks(struct kunit *test, const char *name, const u8 *p, size_t shift)
{
	for (size_t i = 0; i < ARRAY_SIZE(marks); i++)
		FCPY_CHECK(test, p[marks[i] + shift] == 1 + i, "%s lost the byte at %zu",
			   name, marks[i]);
	set_marks(true);
}

static void check_forward(struct kunit *test)
{
	fastcopy_memmove(dst, src, LENGTH);
	check_marks(test, "memmove", dst, 0);

	src[LENGTH] = 0xff;
	fastcopy_memset(src, 0, LENGTH);
	for (size_t i = 0; i < ARRAY_SIZE(marks); i++)
		KUNIT_ASSERT_EQ(test, src[marks[i]], 0);
	KUNIT_ASSERT_EQ(test, src[LENGTH], 0xff);
	set_marks(true);
}

static void check_writers(struct kunit *test)
{
	check_forward(test);
	fastcopy_memmove(src + 8, src, LENGTH);
	check_marks(test, "memmove up", src, 8);
	fastcopy_put_be16_array(dst, (u16 *)src, LENGTH / 2);
	check_marks(test, "put_be16_array", dst, 1);
	fastcopy_get_be32_array((u32 *)dst, src, LENGTH / 4);
	check_marks(test, "get_be32_array", dst, 3);
	fastcopy_put_be64_array(dst, (u64 *)src, LENGTH / 8);
	check_marks(test, "put_be64_array", dst, 7);
}

static void check_readers(struct kunit *test)
{
	u8 *last = src + LENGTH - 1;

	set_marks(false);
	*last = 1;
	KUNIT_EXPECT_EQ(test, fastcopy_count_byte(src, 0, (1UL << 32) + 5), 4294967301);
	KUNIT_EXPECT_EQ(test, fastcopy_count_byte(src, 1, LENGTH), 1);
	KUNIT_EXPECT_TRUE(test, fastcopy_memcmp(src, dst, LENGTH) > 0);
	KUNIT_EXPECT_TRUE(test, fastcopy_memchr(src, 1, LENGTH) == last);
	KUNIT_EXPECT_TRUE(test, fastcopy_memchr_inv(src, 0, LENGTH) == last);
	KUNIT_EXPECT_TRUE(test, fastcopy_memmem(src, LENGTH, "\0\1", 2) == last - 1);
}

static void whole_in_general_registers(struct kunit *test)
{
	prepare(test, FCPY_TIER_GPR, FCPY_TUNING_MAXIMAL);
	check_writers(test);
	check_readers(test);
}

/* Vector bodies see only chunks, so one vector tier stands for all. */
static void whole_in_vectors(struct kunit *test)
{
	prepare(test, fcpy_tier, FCPY_TUNING_VECTOR);
	check_writers(test);
	check_readers(test);
}

static void whole_by_the_string_instruction(struct kunit *test)
{
	prepare(test, FCPY_TIER_GPR, FCPY_TUNING_MINIMAL);
	fcpy_tally_clear();
	check_forward(test);
	if (FCPY_ENTRY_RUNS_STRING)
		KUNIT_EXPECT_EQ(test, fcpy_paths[FCPY_PATH_STRING], 2);
}

/* These answer from the lengths alone. */
static void lengths_that_differ_above_32_bits(struct kunit *test)
{
	const u8 *s = memset(fcpy_arena[0], 0, 8);

	KUNIT_EXPECT_EQ(test, fastcopy_compare(s, 8, s, DECEPTIVE), -1);
	KUNIT_EXPECT_EQ(test, fastcopy_compare(s, (1UL << 31) + 8, s, 8), 1);
	KUNIT_EXPECT_EQ(test, fastcopy_count(s, DECEPTIVE, s, 0), DECEPTIVE + 1);
	KUNIT_EXPECT_TRUE(test, !fastcopy_memmem(s, 8, s, DECEPTIVE));
}

FCPY_SUITE_WITH(huge, fcpy_suite_init, release,
		KUNIT_CASE(no_length_is_cut_short),
		KUNIT_CASE(lengths_that_differ_above_32_bits),
		KUNIT_CASE(whole_in_general_registers),
		KUNIT_CASE(whole_in_vectors),
		KUNIT_CASE(whole_by_the_string_instruction));
