// SPDX-License-Identifier: GPL-2.0-only
/* Every routine that takes a length, behind one signature. */
#include "calls.h"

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

/* The range, and then the needle in two pieces */
static bool set_stream_is_right(const u8 *in, size_t n)
{
	struct fastcopy_set_stream stream;
	struct fastcopy_match match;

	fastcopy_set_stream_init(&stream, fcpy_set);
	return !fastcopy_set_stream_find(&stream, in, n, &match) &&
	       !fastcopy_set_stream_find(&stream, FCPY_CALL_WORD, 2, &match) &&
	       fastcopy_set_stream_find(&stream, "WORD", 4, &match) && match.start == n;
}

/* Lists and rectangles cut the range into pieces that count in full towards a section. */
#define PIECE	256

static bool copy_in_lists(u8 *out, const u8 *in, size_t n, unsigned int flags)
{
	struct fastcopy_copy list[8];

	for (size_t done = 0; done < n;) {
		size_t count = 0;

		for (; count < ARRAY_SIZE(list) && done < n; done += list[count++].n)
			list[count] = (struct fastcopy_copy){
				out + done, in + done, min_t(size_t, n - done, PIECE)
			};
		fastcopy_copy_list(list, count, flags);
	}
	return true;
}

static bool copy_in_rects(u8 *out, const u8 *in, size_t n)
{
	size_t rest = n % PIECE;

	/* One row over and over: rows that touch on both sides would be a lone copy. */
	fastcopy_copy_rect(out, PIECE, in, 0, PIECE, n / PIECE, 0);
	fastcopy_copy_rect(out + n - rest, 0, in + n - rest, 0, rest, 1, 0);
	return true;
}

/* Starts with the byte at which the other searches stop. */
#define NEEDLE(c)	((const u8 []){ (u8)~(c), c, c })

#define FILLS	FCPY_CALL_FILLS
#define STOPS	FCPY_CALL_STOPS
#define THIN	FCPY_CALL_THIN
#define MASKS	FCPY_CALL_MASKS
#define SHUFFLES FCPY_CALL_SHUFFLES
#define NOCACHE	FCPY_CALL_NOCACHE

#define ARRAY(X, name, family, unit, flags)						\
	X(name, family, unit, flags,							\
	  (fastcopy_##name((void *)out, (const void *)in, n / (unit)), true))

#define ARRAYS(X, bits)									\
	ARRAY(X, put_le##bits##_array, copy.section, (bits) / 8, FILLS | THIN)			\
	ARRAY(X, get_le##bits##_array, copy.section, (bits) / 8, FILLS | THIN)			\
	ARRAY(X, put_be##bits##_array, swap, (bits) / 8, FILLS)				\
	ARRAY(X, get_be##bits##_array, swap, (bits) / 8, FILLS | THIN)

/* The code at a call site. Past that, these are the calls that follow them. */
#define DIRECT_ARRAY(X, bits)								\
	X(direct_be##bits##_array, swap, (bits) / 8, FILLS | THIN,			\
	  (fcpy_direct_put_be##bits##_array(out, (const void *)in, n / ((bits) / 8)), true))

#define DIRECT_CALLS(X)									\
	X(direct_memmove, copy.section, 1, FILLS | THIN, fcpy_direct_memmove(out, in, n) == out) \
	X(direct_memmove_up, copy.section, 1, THIN,					\
	  !n || fcpy_direct_memmove(out + 1, out, n - 1) == out + 1)			\
	X(direct_memcpy, copy.section, 1, FILLS | THIN, fcpy_direct_memcpy(out, in, n) == out) \
	X(direct_memset, fill.section, 1, FILLS | THIN, fcpy_direct_memset(out, c, n) == out) \
	X(direct_memcmp, compare, 1, STOPS | THIN, !fcpy_direct_memcmp(out, in, n))	\
	X(direct_equal, compare, 1, STOPS | THIN, fcpy_direct_equal(out, in, n))	\
	X(direct_mismatch, compare, 1, STOPS | THIN, fcpy_direct_mismatch(out, in, n) == n) \
	DIRECT_ARRAY(X, 16)								\
	DIRECT_ARRAY(X, 32)								\
	DIRECT_ARRAY(X, 64)

/* X(name, family, unit, flags, a call and whether its answer is right) */
#define CALLS(X)									\
	DIRECT_CALLS(X)									\
	X(memmove, copy.section, 1, FILLS, fastcopy_memmove(out, in, n) == out)			\
	X(memmove_up, copy.section, 1, 0, !n || fastcopy_memmove(out + 1, out, n - 1) == out + 1)	\
	X(memmove_down, copy.section, 1, THIN, !n || fastcopy_memmove(out, out + 1, n - 1) == out)	\
	X(memcpy, copy.section, 1, FILLS | THIN, fastcopy_memcpy(out, in, n) == out)		\
	X(memset, fill.section, 1, FILLS, fastcopy_memset(out, c, n) == out)			\
	X(copy_list, list, 1, FILLS | MASKS, copy_in_lists(out, in, n, 0))		\
	X(copy_rect, list, 1, FILLS | MASKS, copy_in_rects(out, in, n))			\
	X(list_nocache, list, 1, FILLS | MASKS | NOCACHE,				\
	  copy_in_lists(out, in, n, FASTCOPY_NOCACHE))					\
	X(memcpy_nocache, list, 1, FILLS | NOCACHE, fastcopy_memcpy_nocache(out, in, n) == out) \
	X(memset_nocache, list, 1, FILLS | NOCACHE, fastcopy_memset_nocache(out, c, n) == out) \
	X(memcmp, compare, 1, STOPS, !fastcopy_memcmp(out, in, n))			\
	X(mismatch, compare, 1, STOPS, fastcopy_mismatch(out, in, n) == n)		\
	X(equal, compare, 1, STOPS | THIN, fastcopy_equal(out, in, n))			\
	X(compare, compare, 1, STOPS | THIN, !fastcopy_compare(out, n, in, n))		\
	X(memchr, search, 1, STOPS, !fastcopy_memchr(in, ~c, n))			\
	X(memchr_in_text, search, 1, 0, !fastcopy_memchr(in, c ^ 1, n))			\
	X(memchr_inv, compare, 1, STOPS, !fastcopy_memchr_inv(in, c, n))		\
	X(count_byte, count, 1, 0, fastcopy_count_byte(in, c, n) == n)			\
	X(memmem, substring, 1, STOPS, !fastcopy_memmem(in, n, NEEDLE(c), 3))		\
	X(count, substring, 1, THIN, !fastcopy_count(in, n, NEEDLE(c), 3))		\
	X(memrune, substring, 1, THIN, !fastcopy_memrune(in, n, 0x4e16))		\
	X(find, substring, 1, 0, !fastcopy_find(fcpy_pattern, in, n))			\
	X(stream_find, substring, 1, THIN, stream_is_right(in, n))			\
	ARRAYS(X, 16)									\
	ARRAYS(X, 32)									\
	ARRAYS(X, 64)									\
	X(set_find, substring, 1, SHUFFLES,						\
	  !fastcopy_set_find(fcpy_set, in, n, &(struct fastcopy_match){}))		\
	X(set_stream_find, substring, 1, SHUFFLES | THIN, set_stream_is_right(in, n))

#define DEFINE_RUN(name, family, unit, flags, right)			\
	static bool run_##name(u8 *out, const u8 *in, u8 c, size_t n)	\
	{								\
		return right;						\
	}

CALLS(DEFINE_RUN)

#define CALLER(name, family, unit, flags, right) \
	{ #name, run_##name, &fcpy_plan.family, unit, flags },

const struct fcpy_caller fcpy_callers[] = { CALLS(CALLER) {} };
