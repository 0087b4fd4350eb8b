/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The contract that a back end fills. Each has the same files:
 *
 *   copy, fill, compare, search, swap, endian   the entries and bodies below
 *   count, filter                               bodies, if it has a vector tier
 *   tiers.h, simd.h, string_op.h                its tiers, its half of the gate,
 *                                               and its string instruction
 *   cpu.c                                       what cpu.h declares
 *
 * A call passes through up to three layers:
 *
 * The entry, FCPY_ENTRY(name), takes any length, and works in general registers.
 * From fcpy_long_from[family] bytes up it jumps to the long path instead, with its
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

#include "config.h"
#include "probes.h"
#include "routines.h"
#include "tiers.h"

#define FCPY_DECLARE_LIKE(name, symbol)		typeof(fastcopy_##name) symbol

/* The entries. The single put and get helpers have no further layers. */
#ifdef FCPY_WRAPPED
#define FCPY_DECLARE_ENTRY(type, name, ...)	FCPY_DECLARE_LIKE(name, fcpy_raw_##name);
FCPY_ROUTINES(FCPY_DECLARE_ENTRY)
#endif

/* What a back end may read of the plan: the tier, and where the entries stop. */
extern enum fcpy_tier fcpy_tier;
extern size_t fcpy_long_from[FCPY_NR_ENTRY_FAMILIES];

/* What it may call: the long paths. */
void *fcpy_memmove_long(void *dst, const void *src, size_t n);
void *fcpy_memset_long(void *dst, int c, size_t n);
int fcpy_memcmp_long(const void *a, const void *b, size_t n);
void *fcpy_memchr_long(const void *s, int c, size_t n);
void *fcpy_memchr_inv_long(const void *s, int c, size_t n);

/* Any length: the entry of equal jumps here for what it leaves to memcmp. */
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
 */
#define FCPY_DECLARE_BODIES(tier)					\
	void *fcpy_memmove_##tier(void *dst, const void *src, size_t n); \
	void *fcpy_memset_##tier(void *dst, int c, size_t n);		\
	int fcpy_memcmp_##tier(const void *a, const void *b, size_t n);	\
	void *fcpy_memchr_##tier(const void *s, int c, size_t n);	\
	void *fcpy_memchr_inv_##tier(const void *s, int c, size_t n);	\
	void fcpy_swap16_##tier(void *dst, const void *src, size_t n);	\
	void fcpy_swap32_##tier(void *dst, const void *src, size_t n);	\
	void fcpy_swap64_##tier(void *dst, const void *src, size_t n)

/*
 * Vector tiers have two more, whose general-register forms are portable C.
 *
 * count_byte: @n is at most FCPY_SECTION_MAX.
 *
 * filter: returns the least i < @n at which @s + i agrees with all of @probes,
 * or else @n. It reads only the @n bytes from each of their offsets.
 */
#define FCPY_DECLARE_VECTOR_BODIES(tier)				\
	FCPY_DECLARE_BODIES(tier);					\
	size_t fcpy_count_byte_##tier(const void *s, int c, size_t n);	\
	size_t fcpy_filter_##tier(const u8 *s, size_t n,		\
				  const struct fcpy_probes *probes)

FCPY_DECLARE_BODIES(gpr);

#endif /* _FCPY_BACKEND_H */
