/* SPDX-License-Identifier: GPL-2.0-only */
/* The arm64 tiers. There are no levels: every build has both. */
#ifndef _FCPY_TIERS_H
#define _FCPY_TIERS_H

#ifndef __ASSEMBLER__
enum fcpy_tier {
	FCPY_TIER_GPR,
	FCPY_TIER_NEON,
	FCPY_NR_TIERS
};

#define FCPY_BACKEND_NAME	"arm64"
#define FCPY_TIER_NAMES		"gpr", "neon"
#define FCPY_LEVEL_NAME		"none"
#define FCPY_TIER_LOWEST_VECTOR	FCPY_TIER_NEON
#endif

#endif /* _FCPY_TIERS_H */
