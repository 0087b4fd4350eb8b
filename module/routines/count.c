// SPDX-License-Identifier: GPL-2.0-only
/* Counting one byte. */

#include "section.h"
#include "setup.h"
#include "word.h"

/* Words whose matches can be summed in one byte: 31 * 8 < 256 */
#define BATCH	31

/* 1 in each byte of the word at @p that equals @pattern's, else 0 */
static __always_inline u64 matches(const u8 *p, u64 pattern)
{
	return fcpy_zero_bytes(fastcopy_get_le64(p) ^ pattern);
}

static __always_inline size_t sum_bytes(u64 sums)
{
	return sums * FCPY_ONES >> 56;
}

static __always_inline size_t count_gpr(const u8 *s, u8 c, size_t n)
{
	u64 pattern = fcpy_splat(c), sums;
	size_t count = 0, i;

	if (n < 8) {
		for (i = 0; i < n; i++)
			count += s[i] == c;
		return count;
	}

	for (; n > 8 * BATCH; n -= 8 * (BATCH - 1), s += 8 * (BATCH - 1)) {
		sums = 0;
		for (i = 0; i < 8 * (BATCH - 1); i += 24)
			sums += matches(s + i, pattern) +
				 matches(s + i + 8, pattern) +
				 matches(s + i + 16, pattern);
		count += sum_bytes(sums);
	}

	/* The last word, less the bytes that the loop below will count */
	sums = matches(s + n - 8, pattern) >> (-n % 8 * 8);
	for (i = 0; i < n - 8; i += 8)
		sums += matches(s + i, pattern);
	return count + sum_bytes(sums);
}

static noinline size_t fcpy_count_byte_gpr(const void *s, int c, size_t n)
{
	return count_gpr(s, c, n);
}

static noinline size_t count_in_section(const void *s, int c, size_t n)
{
	FCPY_SECTION(section);
	size_t done = 0, count = 0;

	if (!fcpy_section_open(&section))
		return fcpy_count_byte_gpr(s, c, n);
	do {
		size_t len = fcpy_section_chunk(&section, n - done);

		count += fcpy_vector(count_byte, s + done, c, len);
		done += len;
	} while (unlikely(done < n));
	fcpy_section_close(&section);
	return count;
}

static noinline size_t count_long(const void *s, int c, size_t n)
{
	if (fcpy_section_pays(n, fcpy_section_threshold(&fcpy_plan.count)))
		return count_in_section(s, c, n);
	return fcpy_count_byte_gpr(s, c, n);
}

size_t FCPY_ENTRY(count_byte)(const void *s, int c, size_t n)
{
	return n < FCPY_THRESHOLD_MIN ? count_gpr(s, c, n) : count_long(s, c, n);
}

static bool works(u8 *a, u8 *b, size_t n)
{
	return fcpy_body(count_byte, a, 0, n) == DIV_ROUND_UP(n, FCPY_CHECK_PERIOD);
}

static void trial(u8 *dst, u8 *src, size_t n)
{
	FCPY_ENTRY(count_byte)(src, 1, n);
}

static void race(struct fcpy_planner *p)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	fcpy_race_section(p, &p->plan.count, FCPY_THRESHOLD_MIN);
}

const struct fcpy_family fcpy_family_count = { .works = works, .race = race };
