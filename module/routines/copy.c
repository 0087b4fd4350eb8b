// SPDX-License-Identifier: GPL-2.0-only
/* Long copies and fills: string instruction, vectors or general registers. */

#include "gate.h"
#include "string_op.h"

/*
 * For a call that the string instruction can do. That is fast enough for a
 * cold section never to beat it, and a warm one only up to some length.
 */
static __always_inline bool vectors_beat_string(unsigned int family, size_t n)
{
	size_t scale = family == FC_COPY ? FC_STRING_COPY_SCALE : 1;

	return unlikely(n / scale >= fc_threshold(FC_WARM(family))) &&
	       n < fc_threshold(FC_STRING_WARM(family)) && fc_simd_warm() &&
	       fc_simd_allowed();
}

static __always_inline bool string_suits(const void *dst, const void *src,
					 size_t n)
{
	return likely(n >= fc_threshold(FC_STRING(FC_COPY))) &&
	       fc_string_can_move(dst, src, n);
}

static __always_inline void *move_string(void *dst, const void *src, size_t n)
{
	fc_note(FC_EVENT_STRING, n);
	return fc_memmove_string(dst, src, n);
}

static noinline void *move_chunk(void *dst, const void *src, size_t n)
{
	FC_SIMD_STATE(state);

	if (!fc_section_begin(&state))
		return string_suits(dst, src, n) ? move_string(dst, src, n) :
						   fc_memmove_gpr(dst, src, n);
	fc_vector(memmove, dst, src, n);
	fc_section_end(&state, n);
	return dst;
}

static noinline void *move_chunks(void *dst, const void *src, size_t n)
{
	/* A chunk must not overwrite the source of a later one. */
	bool from_top = (uintptr_t)dst - (uintptr_t)src < n;

	for (size_t done = 0, len; done < n; done += len) {
		size_t at;

		len = fc_chunk(n - done);
		at = from_top ? n - done - len : done;
		move_chunk(dst + at, src + at, len);
	}
	return dst;
}

/* Aligned, as the way to the string instruction competes with having none. */
__aligned(64) void *fc_memmove_long(void *dst, const void *src, size_t n)
{
	if (likely(string_suits(dst, src, n))) {
		if (likely(!vectors_beat_string(FC_COPY, n)))
			return move_string(dst, src, n);
	} else if (unlikely(dst == src)) {
		return dst;
	} else if (!fc_simd_pays(FC_COPY, n)) {
		return fc_memmove_gpr(dst, src, n);
	}
	return fc_one_chunk(n) ? move_chunk(dst, src, n) : move_chunks(dst, src, n);
}

static __always_inline void *fill_string(void *dst, int c, size_t n)
{
	fc_note(FC_EVENT_STRING, n);
	return fc_memset_string(dst, c, n);
}

static noinline void *fill_chunk(void *dst, int c, size_t n)
{
	FC_SIMD_STATE(state);

	if (!fc_section_begin(&state))
		return n >= fc_threshold(FC_STRING(FC_FILL)) ?
			fill_string(dst, c, n) : fc_memset_gpr(dst, c, n);
	fc_vector(memset, dst, c, n);
	fc_section_end(&state, n);
	return dst;
}

static noinline void *fill_chunks(void *dst, int c, size_t n)
{
	for (size_t done = 0, len; done < n; done += len) {
		len = fc_chunk(n - done);
		fill_chunk(dst + done, c, len);
	}
	return dst;
}

__aligned(64) void *fc_memset_long(void *dst, int c, size_t n)
{
	if (likely(n >= fc_threshold(FC_STRING(FC_FILL)))) {
		if (likely(!vectors_beat_string(FC_FILL, n)))
			return fill_string(dst, c, n);
	} else if (!fc_simd_pays(FC_FILL, n)) {
		return fc_memset_gpr(dst, c, n);
	}
	return fc_one_chunk(n) ? fill_chunk(dst, c, n) : fill_chunks(dst, c, n);
}
