// SPDX-License-Identifier: GPL-2.0-only
/* Every routine that takes a length, behind one signature. */
#include "subject.h"
#include "calls.h"
#include "config.h"

#include <linux/slab.h>
#include <linux/string.h>

#define RUN(name, right)						\
	static bool run_##name(u8 *out, const u8 *in, u8 c, size_t n)	\
	{								\
		return right;						\
	}

/* Starts with the byte at which the other searches stop. */
#define NEEDLE(c)	((const u8 []){ (u8)~(c), c, c })

RUN(memmove, fastcopy_memmove(out, in, n) == out)
RUN(memmove_up, !n || fastcopy_memmove(out + 1, out, n - 1) == out + 1)
RUN(memmove_down, !n || fastcopy_memmove(out, out + 1, n - 1) == out)
RUN(memcpy, fastcopy_memcpy(out, in, n) == out)
RUN(memset, fastcopy_memset(out, c, n) == out)
RUN(memcmp, !fastcopy_memcmp(out, in, n))
RUN(equal, fastcopy_equal(out, in, n))
RUN(compare, !fastcopy_compare(out, n, in, n))
RUN(memchr, !fastcopy_memchr(in, ~c, n))
RUN(memchr_in_text, !fastcopy_memchr(in, c ^ 1, n))
RUN(memchr_inv, !fastcopy_memchr_inv(in, c, n))
RUN(count_byte, fastcopy_count_byte(in, c, n) == n)
RUN(memmem, !fastcopy_memmem(in, n, NEEDLE(c), 3))
RUN(count, !fastcopy_count(in, n, NEEDLE(c), 3))
RUN(memrune, !fastcopy_memrune(in, n, 0x4e16))

#define WORD	"\xfe\xfdWord"

static struct fastcopy_pattern *pattern;

int fcpy_calls_prepare(void)
{
	pattern = fastcopy_pattern_alloc(WORD, strlen(WORD), FASTCOPY_IGNORE_CASE, GFP_KERNEL);
	return IS_ERR(pattern) ? PTR_ERR(pattern) : 0;
}

void fcpy_calls_release(void)
{
	fastcopy_pattern_free(pattern);
}

/* The range, and then the needle in every split into pieces */
static bool run_stream_find(u8 *out, const u8 *in, u8 c, size_t n)
{
	struct fastcopy_stream start;
	size_t m = strlen(WORD);
	bool right;

	fastcopy_stream_init(&start, pattern);
	right = fastcopy_stream_find(&start, in, n) == -1;
	for (size_t ends = 1 << (m - 1); ends < 1 << m; ends++) {
		struct fastcopy_stream stream = start;

		for (size_t from = 0, to = 1; to <= m; to++) {
			if (!(ends >> (to - 1) & 1))
				continue;
			right &= fastcopy_stream_find(&stream, &WORD[from], to - from) ==
				 (to == m ? (s64)n : -1);
			from = to;
		}
	}
	return right;
}

RUN(find, !fastcopy_find(pattern, in, n))

#define RUN_ARRAY(name, bits) \
	RUN(name, (fastcopy_##name((void *)out, (const void *)in, n / ((bits) / 8)), true))

#define RUN_ARRAYS(bits)				\
	RUN_ARRAY(put_le##bits##_array, bits)		\
	RUN_ARRAY(get_le##bits##_array, bits)		\
	RUN_ARRAY(put_be##bits##_array, bits)		\
	RUN_ARRAY(get_be##bits##_array, bits)

RUN_ARRAYS(16)
RUN_ARRAYS(32)
RUN_ARRAYS(64)

#define CALL(name, family, unit, flags)	{ #name, run_##name, family, unit, flags }

#define ARRAY_CALLS(bits)								\
	CALL(put_le##bits##_array, FCPY_COPY, (bits) / 8, FCPY_CALL_FILLS | FCPY_CALL_THIN), \
	CALL(get_le##bits##_array, FCPY_COPY, (bits) / 8, FCPY_CALL_FILLS | FCPY_CALL_THIN), \
	CALL(put_be##bits##_array, FCPY_SWAP, (bits) / 8, FCPY_CALL_FILLS),		\
	CALL(get_be##bits##_array, FCPY_SWAP, (bits) / 8, FCPY_CALL_FILLS | FCPY_CALL_THIN)

const struct fcpy_caller fcpy_callers[] = {
	CALL(memmove, FCPY_COPY, 1, FCPY_CALL_FILLS),
	CALL(memmove_up, FCPY_COPY, 1, 0),
	CALL(memmove_down, FCPY_COPY, 1, FCPY_CALL_THIN),
	CALL(memcpy, FCPY_COPY, 1, FCPY_CALL_FILLS | FCPY_CALL_THIN),
	CALL(memset, FCPY_FILL, 1, FCPY_CALL_FILLS),
	CALL(memcmp, FCPY_COMPARE, 1, FCPY_CALL_STOPS),
	CALL(equal, FCPY_COMPARE, 1, FCPY_CALL_STOPS | FCPY_CALL_THIN),
	CALL(compare, FCPY_COMPARE, 1, FCPY_CALL_STOPS | FCPY_CALL_THIN),
	CALL(memchr, FCPY_SEARCH, 1, FCPY_CALL_STOPS),
	CALL(memchr_in_text, FCPY_SEARCH, 1, 0),
	CALL(memchr_inv, FCPY_COMPARE, 1, FCPY_CALL_STOPS),
	CALL(count_byte, FCPY_COUNT, 1, 0),
	CALL(memmem, FCPY_SUBSTRING, 1, FCPY_CALL_STOPS),
	CALL(count, FCPY_SUBSTRING, 1, FCPY_CALL_THIN),
	CALL(memrune, FCPY_SUBSTRING, 1, FCPY_CALL_THIN),
	CALL(find, FCPY_SUBSTRING, 1, 0),
	CALL(stream_find, FCPY_SUBSTRING, 1, FCPY_CALL_THIN),
	ARRAY_CALLS(16),
	ARRAY_CALLS(32),
	ARRAY_CALLS(64),
	{}
};
