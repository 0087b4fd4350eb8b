/* SPDX-License-Identifier: GPL-2.0-only */
/* The x86-64 tiers, and those that a build for a level keeps. */
#ifndef _FC_TIERS_H
#define _FC_TIERS_H

/* FC_LEVEL is 1 to 4, as in -march=x86-64-v3. */
#define FC_HAVE_SSE2	(FC_LEVEL < 3)
#define FC_HAVE_AVX2	(FC_LEVEL < 4)

#ifndef __ASSEMBLER__
#include <linux/stringify.h>

enum fc_tier {
	FC_TIER_GPR,
	FC_TIER_SSE2,
	FC_TIER_AVX2,
	FC_TIER_AVX512,
	FC_NR_TIERS
};

#define FC_TIER_NAMES	"gpr", "sse2", "avx2", "avx512"
#define FC_LEVEL_NAME	"v" __stringify(FC_LEVEL)

/* This build has the gpr tier and those from this one up. */
#define FC_TIER_LOWEST_VECTOR \
	(FC_HAVE_SSE2 ? FC_TIER_SSE2 : FC_HAVE_AVX2 ? FC_TIER_AVX2 : FC_TIER_AVX512)
#endif

#endif /* _FC_TIERS_H */
