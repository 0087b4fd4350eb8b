/* SPDX-License-Identifier: GPL-2.0-only */
/* Lists and rectangles that pass the cache by. */
#ifndef _FCPY_NOCACHE_H
#define _FCPY_NOCACHE_H

#include "backend.h"

/* Each returns false, with nothing done, if ordinary stores would be faster. */
bool fcpy_list_nocache(const struct fastcopy_copy *list, size_t count);
bool fcpy_rect_nocache(struct fcpy_rect *rect, size_t rows);

#endif /* _FCPY_NOCACHE_H */
