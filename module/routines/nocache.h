/* SPDX-License-Identifier: GPL-2.0-only */
/* What nocache.c offers to lists and rectangles, and its races. */
#ifndef _FCPY_NOCACHE_H
#define _FCPY_NOCACHE_H

#include "backend.h"

struct fcpy_planner;

/* Each returns false, with nothing done, if ordinary stores would be faster. */
bool fcpy_list_nocache(const struct fastcopy_copy *list, size_t count);
bool fcpy_rect_nocache(struct fcpy_rect *rect, size_t rows);

void fcpy_race_nocache(struct fcpy_planner *p);

#endif /* _FCPY_NOCACHE_H */
