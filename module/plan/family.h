/* SPDX-License-Identifier: GPL-2.0-only */
/* What start-up needs to know of a family of routines. None of it is hot. */
#ifndef _FCPY_FAMILY_H
#define _FCPY_FAMILY_H

#include "planner.h"
#include "simd.h"

/**
 * struct fcpy_family - the routines that share some fields of the plan
 * @works: A known-answer check of the bodies of the tier in use, against a CPU,
 *	hypervisor or toolchain that gets them wrong. It runs in a section if
 *	the tier needs one. @a and @b each start as @n + 8 bytes that count from
 *	0 to FCPY_CHECK_PERIOD - 1 and over again; @n is a multiple of 8.
 * @race: Optional. Runs the races that decide its fields.
 */
struct fcpy_family {
	bool (*works)(u8 *a, u8 *b, size_t n);
	void (*race)(struct fcpy_planner *p);
};

#define FCPY_CHECK_PERIOD	251
#define FCPY_CHECK_ABSENT	0xfe

/* For @works: calls the body of the tier in use. */
#define fcpy_body(name, ...)							\
	(fcpy_tier != FCPY_TIER_GPR ? fcpy_vector(name, __VA_ARGS__) :		\
				      fcpy_##name##_gpr(__VA_ARGS__))

/* Whether p[i ^ flip] is i % FCPY_CHECK_PERIOD throughout. @flip swaps bytes in elements. */
bool fcpy_is_counting(const u8 *p, size_t n, size_t flip);

#endif /* _FCPY_FAMILY_H */
