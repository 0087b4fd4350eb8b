/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FC_SELFTEST_H
#define _FC_SELFTEST_H

#include <linux/types.h>

/* Whether the bodies of the tier in use give the known answers. At load only. */
bool fc_selftest(void);

#endif /* _FC_SELFTEST_H */
