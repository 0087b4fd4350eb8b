/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FC_NATIVE_CROSSOVER_H
#define _FC_NATIVE_CROSSOVER_H

#include <linux/types.h>

/* One lucky size is no crossover. */
#define FC_CROSSOVER_STREAK	3

/*
 * Climbs from @from in steps of a quarter of a power of two. Returns the first
 * size, up to @limit, that starts a streak for which @holds; or else FC_NEVER.
 */
size_t fc_crossover(bool (*holds)(size_t size), size_t from, size_t limit);

#endif /* _FC_NATIVE_CROSSOVER_H */
