/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FCPY_WORKLOAD_H
#define _FCPY_WORKLOAD_H

#include <linux/types.h>

struct dentry;

/*
 * Each runs one round on @target, with the part that counts between start and
 * stop, and checks the outcome. It returns how many operations that part made,
 * -EBADMSG for a wrong outcome, or another negative errno.
 */
int fcpy_workload_files(const char *target);	/* a folder */
int fcpy_workload_blocks(const char *target);	/* a RAM disk */
int fcpy_workload_packets(const char *target);	/* a textsearch algorithm */

void fcpy_round_start(void);
void fcpy_round_stop(void);

void fcpy_profile_init(struct dentry *dir);
void fcpy_profile_start(void);
void fcpy_profile_stop(void);

#endif /* _FCPY_WORKLOAD_H */
