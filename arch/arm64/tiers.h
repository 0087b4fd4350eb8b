/* SPDX-License-Identifier: GPL-2.0-only */
/* The arm64 tiers. There are no levels: every build has both. */
#ifndef _FC_TIERS_H
#define _FC_TIERS_H

#ifndef __ASSEMBLER__
enum fc_tier {
	FC_TIER_GPR,
	FC_TIER_NEON,
	FC_NR_TIERS
};

#define FC_TIER_NAMES		"gpr", "neon"
#define FC_LEVEL_NAME		"none"
#define FC_TIER_LOWEST_VECTOR	FC_TIER_NEON
#endif

#endif /* _FC_TIERS_H */
