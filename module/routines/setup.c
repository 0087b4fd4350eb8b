// SPDX-License-Identifier: GPL-2.0-only
/* The families of routines, as the plan sees them. */

#include "setup.h"

/*
 * A module that embeds the core links it as an archive. A weak reference pulls
 * nothing out of one, so a family that the module never calls stays NULL.
 */
#ifdef __FASTCOPY_EMBEDDED
#pragma weak fcpy_family_copy
#pragma weak fcpy_family_fill
#pragma weak fcpy_family_compare
#pragma weak fcpy_family_search
#pragma weak fcpy_family_count
#pragma weak fcpy_family_substring
#pragma weak fcpy_family_swap
#endif

const struct fcpy_family *const fcpy_families[FCPY_NR_FAMILIES] = {
	[FCPY_COPY]		= &fcpy_family_copy,
	[FCPY_FILL]		= &fcpy_family_fill,
	[FCPY_COMPARE]		= &fcpy_family_compare,
	[FCPY_SEARCH]		= &fcpy_family_search,
	[FCPY_COUNT]		= &fcpy_family_count,
	[FCPY_SUBSTRING]	= &fcpy_family_substring,
	[FCPY_SWAP]		= &fcpy_family_swap,
};

int fcpy_setup(enum fcpy_tier cap)
{
	return fcpy_tune(fcpy_families, cap);
}
