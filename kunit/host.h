/* SPDX-License-Identifier: GPL-2.0-only */
/* What the suites need from where they run: a kernel, or the native runner. */
#ifndef _FC_HOST_H
#define _FC_HOST_H

#include <linux/types.h>

/* Sizes of mappings are multiples of the largest page on any architecture. */
#define FC_MAP_UNIT	65536

enum fc_host_gate { FC_HOST_WARM, FC_HOST_COLD, FC_HOST_OFF };

/* Memory with an unmapped page on either side, or NULL. */
u8 *fc_host_map(size_t size);
void fc_host_unmap(u8 *start, size_t size);

/* What the gate should answer in a test case. */
enum fc_host_gate fc_host_gate(void);

/* How hard to try, from 1 up. At 16 short lengths are covered exhaustively. */
unsigned int fc_host_scale(void);

/* Whether the caller is the test case, not another user of the module. */
bool fc_host_in_test(void);

void fc_host_yield(void);

#endif /* _FC_HOST_H */
