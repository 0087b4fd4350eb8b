// SPDX-License-Identifier: GPL-2.0-only
/* The list of groups. */
#include "groups.h"

#define GROUP(name)	&fcpy_group_##name,

const struct fcpy_group *const fcpy_groups[] = { FCPY_GROUPS(GROUP) NULL };
