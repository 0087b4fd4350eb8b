/* SPDX-License-Identifier: GPL-2.0-only */
/* What the suites need from where they run: a kernel, or the native runner. */
#ifndef _FCPY_HOST_H
#define _FCPY_HOST_H

#include <linux/types.h>

#include "state.h"

/* Sizes of mappings are multiples of the largest page on any architecture. */
#define FCPY_MAP_UNIT	65536

/* Readies the suites' copy of the core. */
int fcpy_host_start(void);

/* Memory with an unmapped page on either side, or NULL. */
u8 *fcpy_host_map(size_t size);
void fcpy_host_unmap(u8 *start, size_t size);

/* What the gate should answer in a test case. */
extern enum fcpy_gate fcpy_host_gate;

/* How hard to try, from 1 up. At 16 short lengths are covered exhaustively. */
extern unsigned int fcpy_host_scale;

#endif /* _FCPY_HOST_H */
