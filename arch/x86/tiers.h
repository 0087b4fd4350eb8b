/* SPDX-License-Identifier: GPL-2.0-only */
/* The x86-64 tiers, and those that a build for a level keeps. */
#ifndef _FCPY_TIERS_H
#define _FCPY_TIERS_H

/* FCPY_LEVEL is 1 to 4, as in -march=x86-64-v3. */
#define FCPY_HAVE_SSE2	(FCPY_LEVEL < 3)
#define FCPY_HAVE_AVX2	(FCPY_LEVEL < 4)

#ifndef __ASSEMBLER__
#include <linux/stringify.h>

enum fcpy_tier {
	FCPY_TIER_GPR,
	FCPY_TIER_SSE2,
	FCPY_TIER_AVX2,
	FCPY_TIER_AVX512,
	FCPY_NR_TIERS
};

#define FCPY_BACKEND_NAME	"x86"
#define FCPY_TIER_NAMES	"gpr", "sse2", "avx2", "avx512"
#define FCPY_LEVEL_NAME	"v" __stringify(FCPY_LEVEL)

/* This build has the gpr tier and those from this one up. */
#define FCPY_TIER_LOWEST_VECTOR \
	(FCPY_HAVE_SSE2 ? FCPY_TIER_SSE2 : FCPY_HAVE_AVX2 ? FCPY_TIER_AVX2 : FCPY_TIER_AVX512)
#endif

#endif /* _FCPY_TIERS_H */
