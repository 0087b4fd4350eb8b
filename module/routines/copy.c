// SPDX-License-Identifier: GPL-2.0-only
/* Long copies and fills: the string instruction, a SIMD section or general registers. */

#include "section.h"
#include "setup.h"
#include "string_op.h"

static __always_inline bool on_cliff(u32 distance, size_t n)
{
	for (unsigned int i = 0; FCPY_ENTRY_RUNS_STRING && i < FCPY_NR_CLIFFS; i++) {
		const struct fcpy_cliff *cliff = &fcpy_cliffs[i];

		if (n >= READ_ONCE(fcpy_plan.cliff[i]) &&
		    ((distance - cliff->first) & cliff->mask) < cliff->count)
			return true;
	}
	return false;
}

static __always_inline bool string_suits_move(const void *dst, const void *src, size_t n)
{
	return likely(n >= READ_ONCE(fcpy_plan.copy.string)) &&
	       fcpy_string_can_move(dst, src, n) && !on_cliff(dst - src, n);
}

/*
 * From which length a section pays for this call. Where the @string instruction
 * suits it, only a warm section can be faster, and only below a limit.
 */
static __always_inline size_t section_threshold(const struct fcpy_write_plan *plan, bool string,
						size_t n)
{
	if (!string)
		return fcpy_section_threshold(&plan->section);
	if (n < READ_ONCE(plan->string_warm) && fcpy_simd_warm())
		return READ_ONCE(plan->warm_over_string);
	return FCPY_NEVER;
}

static __always_inline void *move_without_section(void *dst, const void *src, size_t n,
						  bool string)
{
	if (!string)
		return fcpy_memmove_gpr(dst, src, n);
	fcpy_count_path(FCPY_PATH_STRING);
	return fcpy_memmove_string(dst, src, n);
}

static noinline void *move_in_section(void *dst, const void *src, size_t n, bool string)
{
	FCPY_SECTION(section);
	/* A chunk must not overwrite the source of a later one. */
	bool from_top = (uintptr_t)dst - (uintptr_t)src < n;
	size_t done = 0;

	if (!fcpy_section_open(&section))
		return move_without_section(dst, src, n, string);
	do {
		size_t len = fcpy_section_chunk(&section, n - done);
		size_t at = from_top ? n - done - len : done;

		fcpy_vector(memmove, dst + at, src + at, len);
		done += len;
	} while (unlikely(done < n));
	fcpy_section_close(&section);
	return dst;
}

void *fcpy_memmove_long(void *dst, const void *src, size_t n)
{
	bool string = string_suits_move(dst, src, n);

	if (unlikely(dst == src))
		return dst;
	if (fcpy_section_pays(n, section_threshold(&fcpy_plan.copy, string, n)))
		return move_in_section(dst, src, n, string);
	return move_without_section(dst, src, n, string);
}

static __always_inline void *fill_without_section(void *dst, int c, size_t n, bool string)
{
	if (!string)
		return fcpy_memset_gpr(dst, c, n);
	fcpy_count_path(FCPY_PATH_STRING);
	return fcpy_memset_string(dst, c, n);
}

static noinline void *fill_in_section(void *dst, int c, size_t n, bool string)
{
	FCPY_SECTION(section);
	size_t done = 0;

	if (!fcpy_section_open(&section))
		return fill_without_section(dst, c, n, string);
	do {
		size_t len = fcpy_section_chunk(&section, n - done);

		fcpy_vector(memset, dst + done, c, len);
		done += len;
	} while (unlikely(done < n));
	fcpy_section_close(&section);
	return dst;
}

void *fcpy_memset_long(void *dst, int c, size_t n)
{
	bool string = n >= READ_ONCE(fcpy_plan.fill.string);

	if (fcpy_section_pays(n, section_threshold(&fcpy_plan.fill, string, n)))
		return fill_in_section(dst, c, n, string);
	return fill_without_section(dst, c, n, string);
}

static bool copy_works(u8 *a, u8 *b, size_t n)
{
	/* From a to a + 3, from there to b, and from there back to a */
	for (int i = 0; i < 3; i++)
		fcpy_body(memmove, i == 1 ? b : i ? a : a + 3, i ? a + 3 : a, n);
	return fcpy_is_counting(a, n, 0) && fcpy_is_counting(b, n, 0);
}

const struct fcpy_family fcpy_family_copy = { .works = copy_works, .race = fcpy_race_copies };

static bool fill_works(u8 *a, u8 *b, size_t n)
{
	size_t filled = 0;

	fcpy_body(memset, a, FCPY_CHECK_ABSENT, n);
	while (filled <= n && a[filled] == FCPY_CHECK_ABSENT)
		filled++;
	return filled == n;
}

const struct fcpy_family fcpy_family_fill = { .works = fill_works, .race = fcpy_race_fills };
