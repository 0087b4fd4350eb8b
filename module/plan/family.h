/* SPDX-License-Identifier: GPL-2.0-only */
/* What the plan needs to know of a family of routines. None of it is hot. */
#ifndef _FCPY_FAMILY_H
#define _FCPY_FAMILY_H

#include "simd.h"

/**
 * struct fcpy_family - the routines that share a set of thresholds
 * @works: A known-answer check of the bodies of the tier in use, against a CPU,
 *	hypervisor or toolchain that gets them wrong. It runs in a section if
 *	the tier needs one. @a and @b each start as @n + 8 bytes that count from
 *	0 to FCPY_CHECK_PERIOD - 1 and over again; @n is a multiple of 8.
 * @trial: One typical call of a public routine, for a race. It goes through all
 *	@n bytes of @a, and of @b if it takes two ranges. They are zero and stay so.
 *	Copies and fills need none.
 */
struct fcpy_family {
	bool (*works)(u8 *a, u8 *b, size_t n);
	void (*trial)(u8 *a, u8 *b, size_t n);
};

#define FCPY_CHECK_PERIOD	251
#define FCPY_CHECK_ABSENT	0xfe

/* For @works: calls the body of the tier in use. */
#define fcpy_body(name, ...)							\
	(fcpy_tier != FCPY_TIER_GPR ? fcpy_vector(name, __VA_ARGS__) :		\
				      fcpy_##name##_gpr(__VA_ARGS__))

/* Whether @p still counts so; with @flip, in byte-swapped elements. */
bool fcpy_is_counting(const u8 *p, size_t n, size_t flip);

/*
 * Whether each works in the tier in use; one that is not linked in is NULL.
 * May not run twice at once.
 */
bool fcpy_selftest(const struct fcpy_family *const *families);

#endif /* _FCPY_FAMILY_H */
