/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The contract that a back end fills. Each has the same files:
 *
 *   copy, fill, compare, search, swap, endian   the entries and bodies below
 *   list, lines, lines.h                        bodies of lists and nocache calls
 *   count, filter, teddy                        bodies, if it has a vector tier
 *   tiers.h, simd.h, string_op.h                its tiers, its half of the gate,
 *                                               and its string instruction
 *   cpu.c                                       what cpu.h declares
 *
 * A call passes through up to three layers:
 *
 * The entry, FCPY_ENTRY(name), takes any length, and works in general registers.
 * From a length that __fastcopy_limits gives, it jumps to the long path instead, with its
 * arguments unchanged; a compare or search looks at FCPY_ENTRY_LEAD bytes first.
 *
 * The long path, fcpy_name_long(), is portable C. It asks the gate, cuts the
 * range into chunks and opens the SIMD sections.
 *
 * A body, fcpy_name_gpr() or fcpy_name_<tier>(), does the work on at least
 * FCPY_BODY_MIN bytes, and asks nothing. Only vector bodies touch vector
 * registers, and they keep nothing there from one call to the next.
 */
#ifndef _FCPY_BACKEND_H
#define _FCPY_BACKEND_H

#include <fastcopy/fastcopy.h>
#ifdef __KERNEL__
#include <fastcopy/iter.h>
#endif

#include "batch.h"
#include "config.h"
#include "teddy.h"
#include "probes.h"
#include "routines.h"
#include "tiers.h"

#define FCPY_DECLARE_LIKE(name, symbol)		typeof(fastcopy_##name) symbol

/* The entries. The single put and get helpers have no further layers. */
#ifdef FCPY_WRAPPED
#define FCPY_DECLARE_ENTRY(type, name, ...)	FCPY_DECLARE_LIKE(name, fcpy_raw_##name);
FCPY_ROUTINES(FCPY_DECLARE_ENTRY)
#endif

/* Beside __fastcopy_limits, a back end may read the tier. */
extern enum fcpy_tier fcpy_tier;

/* What it may call: the long paths. */
void *fcpy_memmove_long(void *dst, const void *src, size_t n);
void *fcpy_memset_long(void *dst, int c, size_t n);
int fcpy_memcmp_long(const void *a, const void *b, size_t n);
void *fcpy_memchr_long(const void *s, int c, size_t n);
void *fcpy_memchr_inv_long(const void *s, int c, size_t n);

/* Any length: the entry of equal jumps here for its long calls. */
bool fcpy_equal_long(const void *a, const void *b, size_t n);

/*
 * The entry of memchr jumps here when the range crosses a multiple of FCPY_PAGE
 * within its first FCPY_BODY_MIN bytes.
 */
void *fcpy_memchr_straddle(const void *s, int c, size_t n);

/* A memchr for tagged memory: it reads no aligned word beyond the match's. */
void *fcpy_memchr_tagged(const void *s, int c, size_t n);

/*
 * The bodies of every tier. They return what the public routine does, and
 * only the low byte of @c counts.
 *
 * memchr: the caller sees to it that the range crosses no multiple of FCPY_PAGE
 * within its first FCPY_BODY_MIN bytes (FCPY_SCAN_BLOCK for a vector body). From
 * there on the body must look at what it has loaded before each such crossing.
 *
 * swap: @n counts bytes, a multiple of the element's size; @dst is disjoint
 * from @src or equal to it. The general-register bodies take any @n, even 0.
 *
 * rect: copies @rows rows, at least one. It takes any width, and may prefetch
 * FCPY_AHEAD rows ahead, and use rep movsb from @string_from bytes.
 *
 * fill_lines: non-temporal stores, which the caller fences. @dst and @n
 * are multiples of FCPY_LINE, and @n is not 0.
 */
#define FCPY_DECLARE_BODIES(tier)					\
	void *fcpy_memmove_##tier(void *dst, const void *src, size_t n); \
	void *fcpy_memset_##tier(void *dst, int c, size_t n);		\
	void *fcpy_memchr_##tier(const void *s, int c, size_t n);	\
	void *fcpy_memchr_inv_##tier(const void *s, int c, size_t n);	\
	void fcpy_rect_##tier(const struct fcpy_rect *rect, size_t rows, size_t string_from); \
	void fcpy_fill_lines_##tier(void *dst, int c, size_t n);	\
	void fcpy_swap16_##tier(void *dst, const void *src, size_t n);	\
	void fcpy_swap32_##tier(void *dst, const void *src, size_t n);	\
	void fcpy_swap64_##tier(void *dst, const void *src, size_t n)

/*
 * Vector tiers have more, for which general registers have portable C.
 *
 * mismatch: returns the address in @a of the first byte that differs, or NULL.
 *
 * list: as fcpy_list_registers(). Each entry takes its length and FCPY_COPY_COST from
 * @room, and the body stops at the first that does not fit.
 *
 * count_byte: @n is at most FCPY_SECTION_MAX.
 *
 * filter: returns the least i < @n at which @s + i agrees with all of @probes,
 * or else @n. It reads only the @n bytes from each of their offsets.
 *
 * teddy: returns the least i < @n at which @s + i passes @teddy, or else @n. It
 * reads @n + FCPY_TEDDY_BYTES - 1 bytes, and runs only if fcpy_can_shuffle().
 */
#define FCPY_DECLARE_VECTOR_BODIES(tier)				\
	FCPY_DECLARE_BODIES(tier);					\
	void *fcpy_mismatch_##tier(const void *a, const void *b, size_t n); \
	struct fcpy_list_stop fcpy_list_##tier(const struct fastcopy_copy *next, \
					       const struct fastcopy_copy *end,	\
					       size_t string_from, bool appends, \
					       bool even, size_t room);	\
	size_t fcpy_count_byte_##tier(const void *s, int c, size_t n);	\
	size_t fcpy_filter_##tier(const u8 *s, size_t n,		\
				  const struct fcpy_probes *probes);	\
	size_t fcpy_teddy_##tier(const u8 *s, size_t n,			\
				 const struct fcpy_teddy *teddy)

FCPY_DECLARE_BODIES(gpr);

/*
 * Copies the entries from @next, of which there is at least one, up to @end. It prefetches
 * FCPY_AHEAD entries ahead, but no destinations if the list @appends, and may use rep movsb
 * from @string_from bytes. @even hints that the entries are equally long. It may leave an
 * entry over FCPY_ENTRY_LONGEST, and those after it, to fcpy_list_long().
 */
void fcpy_list_registers(const struct fastcopy_copy *next, const struct fastcopy_copy *end,
			 size_t string_from, bool appends, bool even);
void fcpy_list_long(const struct fastcopy_copy *next, const struct fastcopy_copy *end);

/* In general registers, the order of two words is cheaper than the place of their difference. */
int fcpy_memcmp_gpr(const void *a, const void *b, size_t n);

#endif /* _FCPY_BACKEND_H */
