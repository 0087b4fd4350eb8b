// SPDX-License-Identifier: GPL-2.0-only
/* Long copies and fills: string instruction, vectors or general registers. */

#include "chunks.h"
#include "setup.h"
#include "string_op.h"

/*
 * Whether a call that the string instruction can do should ask the gate. That is
 * fast enough for a cold section never to beat it, and a warm one only at some
 * lengths. The tier is then a vector tier.
 */
static __always_inline bool vectors_may_beat_string(unsigned int family, size_t n)
{
	const struct fcpy_lanes *lanes = &fcpy_lanes[family];

	return n - READ_ONCE(lanes->vector_from) < READ_ONCE(lanes->vector_span);
}

static __always_inline bool section_is_warm(void)
{
	return fcpy_simd_warm() && fcpy_context_allows_simd();
}

static __always_inline bool on_cliff(u32 distance, size_t n)
{
	const struct fcpy_lanes *lanes = &fcpy_lanes[FCPY_COPY];

	if (!FCPY_HAVE_LANES ||
	    likely((distance - READ_ONCE(lanes->cliff_first)) & READ_ONCE(lanes->cliff_mask)))
		return false;
	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++) {
		const struct fcpy_cliff *cliff = &fcpy_cliffs[kind];

		if (n >= READ_ONCE(fcpy_ways.cliff_from[kind]) &&
		    ((distance - cliff->first) & cliff->mask) < cliff->count)
			return true;
	}
	return false;
}

static __always_inline bool string_suits(const void *dst, const void *src, size_t n)
{
	return likely(n >= fcpy_threshold(FCPY_COPY_STRING)) &&
	       fcpy_string_can_move(dst, src, n) && !on_cliff(dst - src, n);
}

static __always_inline void *move_string(void *dst, const void *src, size_t n)
{
	fcpy_note(FCPY_EVENT_STRING, n);
	return fcpy_memmove_string(dst, src, n);
}

FCPY_DEFINE_SECTIONS(void *, move, void *, const void *, FCPY_TWO_RANGES | FCPY_WRITES,
		     fcpy_vector(memmove, p, arg, n),
		     string_suits(p, arg, n) ? move_string(p, arg, n) :
					       fcpy_memmove_gpr(p, arg, n))

void *fcpy_memmove_long(void *dst, const void *src, size_t n)
{
	if (likely(string_suits(dst, src, n))) {
		if (likely(!vectors_may_beat_string(FCPY_COPY, n) || !section_is_warm()))
			return move_string(dst, src, n);
	} else if (unlikely(dst == src)) {
		return dst;
	} else if (!fcpy_section_pays(FCPY_COPY, n)) {
		return fcpy_memmove_gpr(dst, src, n);
	}
	return move_sections(dst, src, n);
}

static __always_inline void *fill_string(void *dst, int c, size_t n)
{
	fcpy_note(FCPY_EVENT_STRING, n);
	return fcpy_memset_string(dst, c, n);
}

FCPY_DEFINE_SECTIONS(void *, fill, void *, int, FCPY_WRITES, fcpy_vector(memset, p, arg, n),
		     n >= fcpy_threshold(FCPY_FILL_STRING) ? fill_string(p, arg, n) :
							     fcpy_memset_gpr(p, arg, n))

void *fcpy_memset_long(void *dst, int c, size_t n)
{
	if (likely(vectors_may_beat_string(FCPY_FILL, n))) {
		if (likely(!section_is_warm()))
			return fill_string(dst, c, n);
	} else if (n >= fcpy_threshold(FCPY_FILL_STRING)) {
		return fill_string(dst, c, n);
	} else if (!fcpy_section_pays(FCPY_FILL, n)) {
		return fcpy_memset_gpr(dst, c, n);
	}
	return fill_sections(dst, c, n);
}

#if defined(FCPY_TEST_HOOKS) && FCPY_HAVE_LANES
void *fcpy_memmove_noted(void *dst, const void *src, size_t n)
{
	return move_string(dst, src, n);
}

void *fcpy_memset_noted(void *dst, int c, size_t n)
{
	return fill_string(dst, c, n);
}
#endif

static bool copy_works(u8 *a, u8 *b, size_t n)
{
	/* Up, across and down again */
	for (int i = 0; i < 3; i++)
		fcpy_body(memmove, i == 1 ? b : i ? a : a + 3, i ? a + 3 : a, n);
	return fcpy_is_counting(a, n, 0) && fcpy_is_counting(b, n, 0);
}

const struct fcpy_family fcpy_family_copy = { .works = copy_works };

static bool fill_works(u8 *a, u8 *b, size_t n)
{
	size_t filled = 0;

	fcpy_body(memset, a, FCPY_CHECK_ABSENT, n);
	while (filled <= n && a[filled] == FCPY_CHECK_ABSENT)
		filled++;
	return filled == n;
}

const struct fcpy_family fcpy_family_fill = { .works = fill_works };
