// SPDX-License-Identifier: GPL-2.0-only
/* Counting one byte. */

#include "gate.h"
#include "word.h"

/* Words whose matches can be summed in one byte: 31 * 8 < 256 */
#define BATCH	31

/* 1 in each byte of the word at @p that equals @pattern's, else 0 */
static __always_inline u64 matches(const u8 *p, u64 pattern)
{
	u64 diff = fastcopy_get_le64(p) ^ pattern;

	return ~(((diff & ~FC_HIGHS) + ~FC_HIGHS) | diff) >> 7 & FC_ONES;
}

static __always_inline size_t sum_bytes(u64 lanes)
{
	return lanes * FC_ONES >> 56;
}

static __always_inline size_t count_gpr(const u8 *s, u8 c, size_t n)
{
	u64 pattern = fc_spread(c), lanes;
	size_t count = 0, i;

	if (n < 8) {
		for (i = 0; i < n; i++)
			count += s[i] == c;
		return count;
	}

	for (; n > 8 * BATCH; n -= 8 * (BATCH - 1), s += 8 * (BATCH - 1)) {
		lanes = 0;
		for (i = 0; i < 8 * (BATCH - 1); i += 24)
			lanes += matches(s + i, pattern) +
				 matches(s + i + 8, pattern) +
				 matches(s + i + 16, pattern);
		count += sum_bytes(lanes);
	}

	/* The last word, less the bytes that the loop below will count */
	lanes = matches(s + n - 8, pattern) >> (-n % 8 * 8);
	for (i = 0; i < n - 8; i += 8)
		lanes += matches(s + i, pattern);
	return count + sum_bytes(lanes);
}

static noinline size_t count_simd(const void *s, int c, size_t n)
{
	FC_SIMD_STATE(state);
	size_t count = 0;

	do {
		size_t len = fc_chunk(n);

		if (!fc_section_begin(&state))
			return count + count_gpr(s, c, n);
		count += fc_vector(count_byte, s, c, len);
		fc_section_end(&state, len);
		s += len;
		n -= len;
	} while (n);
	return count;
}

static noinline size_t count_long(const void *s, int c, size_t n)
{
	return fc_simd_pays(FC_COUNT, n) ? count_simd(s, c, n) :
					   count_gpr(s, c, n);
}

size_t FC_ENTRY(count_byte)(const void *s, int c, size_t n)
{
	return n < FC_THRESHOLD_MIN ? count_gpr(s, c, n) : count_long(s, c, n);
}
