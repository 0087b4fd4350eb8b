// SPDX-License-Identifier: GPL-2.0-only
/* Every routine that takes a length, behind one signature. */
#include "calls.h"
#include "harness.h"

/* The range, and then the needle in every split into pieces */
static bool stream_is_right(const u8 *in, size_t n)
{
	const char *word = FCPY_CALL_WORD;
	struct fastcopy_stream start;
	size_t m = strlen(word);
	bool right;

	fastcopy_stream_init(&start, fcpy_pattern);
	right = fastcopy_stream_find(&start, in, n) == -1;
	for (size_t ends = 1 << (m - 1); ends < 1 << m; ends++) {
		struct fastcopy_stream stream = start;

		for (size_t from = 0, to = 1; to <= m; to++) {
			if (!(ends >> (to - 1) & 1))
				continue;
			right &= fastcopy_stream_find(&stream, word + from, to - from) ==
				 (to == m ? (s64)n : -1);
			from = to;
		}
	}
	return right;
}

/* Starts with the byte at which the other searches stop. */
#define NEEDLE(c)	((const u8 []){ (u8)~(c), c, c })

#define FILLS	FCPY_CALL_FILLS
#define STOPS	FCPY_CALL_STOPS
#define THIN	FCPY_CALL_THIN

#define ARRAY(X, name, family, unit, flags)						\
	X(name, family, unit, flags,							\
	  (fastcopy_##name((void *)out, (const void *)in, n / (unit)), true))

#define ARRAYS(X, bits)									\
	ARRAY(X, put_le##bits##_array, COPY, (bits) / 8, FILLS | THIN)			\
	ARRAY(X, get_le##bits##_array, COPY, (bits) / 8, FILLS | THIN)			\
	ARRAY(X, put_be##bits##_array, SWAP, (bits) / 8, FILLS)				\
	ARRAY(X, get_be##bits##_array, SWAP, (bits) / 8, FILLS | THIN)

/* X(name, family, unit, flags, a call and whether its answer is right) */
#define CALLS(X)									\
	X(memmove, COPY, 1, FILLS, fastcopy_memmove(out, in, n) == out)			\
	X(memmove_up, COPY, 1, 0, !n || fastcopy_memmove(out + 1, out, n - 1) == out + 1)	\
	X(memmove_down, COPY, 1, THIN, !n || fastcopy_memmove(out, out + 1, n - 1) == out)	\
	X(memcpy, COPY, 1, FILLS | THIN, fastcopy_memcpy(out, in, n) == out)		\
	X(memset, FILL, 1, FILLS, fastcopy_memset(out, c, n) == out)			\
	X(memcmp, COMPARE, 1, STOPS, !fastcopy_memcmp(out, in, n))			\
	X(equal, COMPARE, 1, STOPS | THIN, fastcopy_equal(out, in, n))			\
	X(compare, COMPARE, 1, STOPS | THIN, !fastcopy_compare(out, n, in, n))		\
	X(memchr, SEARCH, 1, STOPS, !fastcopy_memchr(in, ~c, n))			\
	X(memchr_in_text, SEARCH, 1, 0, !fastcopy_memchr(in, c ^ 1, n))			\
	X(memchr_inv, COMPARE, 1, STOPS, !fastcopy_memchr_inv(in, c, n))		\
	X(count_byte, COUNT, 1, 0, fastcopy_count_byte(in, c, n) == n)			\
	X(memmem, SUBSTRING, 1, STOPS, !fastcopy_memmem(in, n, NEEDLE(c), 3))		\
	X(count, SUBSTRING, 1, THIN, !fastcopy_count(in, n, NEEDLE(c), 3))		\
	X(memrune, SUBSTRING, 1, THIN, !fastcopy_memrune(in, n, 0x4e16))		\
	X(find, SUBSTRING, 1, 0, !fastcopy_find(fcpy_pattern, in, n))			\
	X(stream_find, SUBSTRING, 1, THIN, stream_is_right(in, n))			\
	ARRAYS(X, 16)									\
	ARRAYS(X, 32)									\
	ARRAYS(X, 64)

#define DEFINE_RUN(name, family, unit, flags, right)			\
	static bool run_##name(u8 *out, const u8 *in, u8 c, size_t n)	\
	{								\
		return right;						\
	}

CALLS(DEFINE_RUN)

#define CALLER(name, family, unit, flags, right) { #name, run_##name, FCPY_##family, unit, flags },

const struct fcpy_caller fcpy_callers[] = { CALLS(CALLER) {} };
