/* SPDX-License-Identifier: GPL-2.0-only */
/* The generic back end has one tier. */
#ifndef _FCPY_TIERS_H
#define _FCPY_TIERS_H

enum fcpy_tier {
	FCPY_TIER_GPR,
	FCPY_NR_TIERS
};

#define FCPY_BACKEND_NAME	"generic"
#define FCPY_TIER_NAMES		"gpr"
#define FCPY_LEVEL_NAME		"none"
#define FCPY_TIER_LOWEST_VECTOR	FCPY_NR_TIERS

#endif /* _FCPY_TIERS_H */
