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
	return n < fc_threshold(FC_STRING_WARM(family)) && fc_simd_warm() &&
	       n >= fc_threshold(FC_WARM(family)) && fc_simd_allowed();
}

static noinline void *move_simd(void *dst, const void *src, size_t n)
{
	FC_SIMD_STATE(state);
	/* A chunk must not overwrite the source of a later one. */
	bool from_top = (uintptr_t)dst - (uintptr_t)src < n;
	size_t done = 0;

	do {
		size_t len = fc_chunk(n - done);
		size_t at = from_top ? n - done - len : done;

		fc_simd_begin(&state);
		fc_vector(memmove, dst + at, src + at, len);
		fc_section_end(&state, len);
		done += len;
	} while (done < n);
	return dst;
}

void *fc_memmove_long(void *dst, const void *src, size_t n)
{
	if (n >= fc_threshold(FC_STRING(FC_COPY)) &&
	    fc_string_can_move(dst, src, n)) {
		if (vectors_beat_string(FC_COPY, n))
			return move_simd(dst, src, n);
		fc_note(FC_EVENT_STRING, n);
		return fc_memmove_string(dst, src, n);
	}
	if (dst == src)
		return dst;
	if (fc_simd_pays(FC_COPY, n))
		return move_simd(dst, src, n);
	return fc_memmove_gpr(dst, src, n);
}

static noinline void *fill_simd(void *dst, int c, size_t n)
{
	FC_SIMD_STATE(state);
	size_t done = 0;

	do {
		size_t len = fc_chunk(n - done);

		fc_simd_begin(&state);
		fc_vector(memset, dst + done, c, len);
		fc_section_end(&state, len);
		done += len;
	} while (done < n);
	return dst;
}

void *fc_memset_long(void *dst, int c, size_t n)
{
	if (n >= fc_threshold(FC_STRING(FC_FILL))) {
		if (vectors_beat_string(FC_FILL, n))
			return fill_simd(dst, c, n);
		fc_note(FC_EVENT_STRING, n);
		return fc_memset_string(dst, c, n);
	}
	if (fc_simd_pays(FC_FILL, n))
		return fill_simd(dst, c, n);
	return fc_memset_gpr(dst, c, n);
}
