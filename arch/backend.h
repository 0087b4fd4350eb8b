/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What each architecture's assembly provides, and what it calls.
 *
 * A call passes through up to three layers:
 *
 * The entry, FC_ENTRY(name), takes any length, and works in general registers.
 * From fc_long_from[family] bytes up it jumps to the long path instead, with its
 * arguments unchanged; a compare or search looks at FC_ENTRY_LEAD bytes first.
 *
 * The long path, fc_name_long(), is portable C. It asks the gate, cuts the
 * range into chunks and opens the SIMD sections.
 *
 * A body, fc_name_gpr() or fc_name_<tier>(), does the work on at least
 * FC_BODY_MIN bytes, and asks nothing. Only vector bodies touch vector
 * registers, and they keep nothing there from one call to the next.
 */
#ifndef _FC_ROUTINES_H
#define _FC_ROUTINES_H

#include <fastcopy/fastcopy.h>

#include "config.h"

#ifdef FC_WRAPPED
/* In assembly. The single put and get helpers are too, and have no layers. */
typeof(fastcopy_memmove) fc_raw_memmove, fc_raw_memcpy;
typeof(fastcopy_memset) fc_raw_memset;
typeof(fastcopy_memcmp) fc_raw_memcmp;
typeof(fastcopy_equal) fc_raw_equal;
typeof(fastcopy_memchr) fc_raw_memchr, fc_raw_memchr_inv;

/* In C */
typeof(fastcopy_compare) fc_raw_compare;
typeof(fastcopy_memmem) fc_raw_memmem;
typeof(fastcopy_memrune) fc_raw_memrune;
typeof(fastcopy_count_byte) fc_raw_count_byte;
typeof(fastcopy_count) fc_raw_count;
#endif

void *fc_memmove_long(void *dst, const void *src, size_t n);
void *fc_memset_long(void *dst, int c, size_t n);
int fc_memcmp_long(const void *a, const void *b, size_t n);
void *fc_memchr_long(const void *s, int c, size_t n);
void *fc_memchr_inv_long(const void *s, int c, size_t n);

/* Any length: the entry of equal jumps here for what it leaves to memcmp. */
bool fc_equal_long(const void *a, const void *b, size_t n);

/*
 * The entry of memchr jumps here when the range crosses a multiple of FC_PAGE
 * within its first FC_BODY_MIN bytes.
 */
void *fc_memchr_straddle(const void *s, int c, size_t n);

/*
 * The bodies of every tier. They return what the public routine does, and
 * only the low byte of @c counts.
 *
 * memchr: the caller sees to it that the range crosses no multiple of FC_PAGE
 * within its first FC_BODY_MIN bytes (FC_SCAN_BLOCK for a vector body). From
 * there on the body must look at what it has loaded before each such crossing.
 *
 * swap: @n counts bytes, a multiple of the element's size; @dst is disjoint
 * from @src or equal to it. The general-register bodies take any @n, even 0.
 */
#define FC_DECLARE_BODIES(tier)						\
	void *fc_memmove_##tier(void *dst, const void *src, size_t n);	\
	void *fc_memset_##tier(void *dst, int c, size_t n);		\
	int fc_memcmp_##tier(const void *a, const void *b, size_t n);	\
	void *fc_memchr_##tier(const void *s, int c, size_t n);		\
	void *fc_memchr_inv_##tier(const void *s, int c, size_t n);	\
	void fc_swap16_##tier(void *dst, const void *src, size_t n);	\
	void fc_swap32_##tier(void *dst, const void *src, size_t n);	\
	void fc_swap64_##tier(void *dst, const void *src, size_t n)

/*
 * Vector tiers have two more, whose general-register forms are portable C.
 *
 * count_byte: @n is at most FC_SECTION_MAX.
 *
 * filter: returns the least i < @n at which @s + i agrees with @needle at the
 * offsets 0, @probe and @last, or else @n. 0 <= @probe <= @last, and @n +
 * @last bytes of @s are readable.
 */
#define FC_DECLARE_VECTOR_BODIES(tier)					\
	FC_DECLARE_BODIES(tier);					\
	size_t fc_count_byte_##tier(const void *s, int c, size_t n);	\
	size_t fc_filter_##tier(const u8 *s, size_t n, const u8 *needle, \
				size_t probe, size_t last)

FC_DECLARE_BODIES(gpr);

#endif /* _FC_ROUTINES_H */
