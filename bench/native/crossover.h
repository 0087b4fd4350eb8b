/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FCPY_NATIVE_CROSSOVER_H
#define _FCPY_NATIVE_CROSSOVER_H

#include <linux/types.h>

/* One lucky size is no crossover. */
#define FCPY_CROSSOVER_STREAK	3

/*
 * Climbs from @from in steps of a quarter of a power of two. Returns the first
 * size, up to @limit, that starts a streak for which @holds; or else FCPY_NEVER.
 */
size_t fcpy_crossover(bool (*holds)(size_t size), size_t from, size_t limit);

#endif /* _FCPY_NATIVE_CROSSOVER_H */
