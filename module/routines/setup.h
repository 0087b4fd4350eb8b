/* SPDX-License-Identifier: GPL-2.0-only */
/* Starting the core. */
#ifndef _FCPY_SETUP_H
#define _FCPY_SETUP_H

#include "tuning.h"

extern const struct fcpy_family fcpy_family_copy, fcpy_family_fill, fcpy_family_compare,
	fcpy_family_search, fcpy_family_count, fcpy_family_substring, fcpy_family_swap;

extern const struct fcpy_family *const fcpy_families[FCPY_NR_FAMILIES];

/* fcpy_tune() for every family. Until then, calls are right but use no vectors. */
int fcpy_setup(enum fcpy_tier cap);

#endif /* _FCPY_SETUP_H */
