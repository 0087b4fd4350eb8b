// SPDX-License-Identifier: GPL-2.0-only
/* The instructions that nocache calls execute: every non-temporal store lies between two fences. */
#include "stepping-x86.h"
#include "tally.h"

static struct seen {
	unsigned long stores, fences;
	unsigned long unfenced;		/* stores since the last fence */
	unsigned long too_early;	/* stores before the first */
	unsigned long left_behind;	/* unfenced ones when a section ends */
} seen;

/* movnti, movntdq in its three encodings, or clzero */
static bool is_non_temporal(const u8 *code)
{
	/* Padding, the operand size, and REX */
	while (*code == 0x2e || *code == 0x66 || (*code & 0xf0) == 0x40)
		code++;
	switch (*code) {
	case 0x0f:
		return code[1] == 0xc3 || code[1] == 0xe7 || (code[1] == 0x01 && code[2] == 0xfc);
	case 0xc5:
		return code[2] == 0xe7;
	case 0xc4:
		return code[3] == 0xe7;
	case 0x62:
		return code[4] == 0xe7;
	default:
		return false;
	}
}

static void on_step(int signal, siginfo_t *info, void *context)
{
	const u8 *code = fcpy_next_instruction(context);

	if (code[0] == 0x0f && code[1] == 0xae && code[2] == 0xf8) {
		seen.fences++;
		seen.unfenced = 0;
	} else if (is_non_temporal(code)) {
		seen.stores++;
		seen.unfenced++;
		seen.too_early += !seen.fences;
	} else if (code == (const u8 *)kernel_fpu_end) {
		seen.left_behind += seen.unfenced;
	}
}

/* The last check ties the counters, which list_paths.c relies on, to the instruction. */
static void judge(struct kunit *test, const char *call)
{
	FCPY_CHECK(test, seen.stores, "%s: no non-temporal store", call);
	FCPY_CHECK(test, !seen.too_early, "%s: no sfence before the first store", call);
	FCPY_CHECK(test, !seen.unfenced && !seen.left_behind, "%s: no sfence after the last", call);
	KUNIT_EXPECT_EQ(test, seen.fences, fcpy_paths[FCPY_PATH_FENCE_BEFORE] + fcpy_paths[FCPY_PATH_FENCE]);
}

#define CHECK_FENCES(test, call) ({						\
	seen = (struct seen){};							\
	fcpy_tally_clear();							\
	fcpy_step_through(on_step, call);					\
	judge(test, #call);							\
})

static void each_call_fences_its_stores(struct kunit *test)
{
	u8 *dst = fcpy_arena[0] + 20, *src = fcpy_arena[2];
	const struct fastcopy_copy list[] = { { dst, src, 16 }, { dst + 16, src, 300 } };

	CHECK_FENCES(test, fastcopy_memcpy_nocache(dst, src, 300));
	CHECK_FENCES(test, fastcopy_copy_list(list, 2, FASTCOPY_NOCACHE));
	CHECK_FENCES(test, fastcopy_copy_rect(dst, 200, src, 0, 200, 2, FASTCOPY_NOCACHE));
	CHECK_FENCES(test, fastcopy_memset_nocache(dst, 0, 300));
	CHECK_FENCES(test, fastcopy_memset_nocache(dst, 1, 300));
}

/* Between two chunks the task may move to another CPU. */
static void each_chunk_is_fenced(struct kunit *test)
{
	fcpy_use_vectors(test);
	CHECK_FENCES(test, fastcopy_memset_nocache(fcpy_arena[0], 1, FCPY_CHUNK + FCPY_PAGE));
	KUNIT_EXPECT_EQ(test, seen.fences, 3);
}

FCPY_SUITE_WITH(fences, fcpy_tally_start, NULL,
		FCPY_TIER_CASE(each_call_fences_its_stores),
		KUNIT_CASE(each_chunk_is_fenced));
