/* SPDX-License-Identifier: GPL-2.0-only */
/* Setting one case up, and checking its answers. */
#ifndef _FC_BENCH_WORK_H
#define _FC_BENCH_WORK_H

#include "case.h"

/* Call fc_work_release() afterwards, whatever this returns. */
int fc_work_prepare(struct fc_work *work, const struct fc_family *family,
		    size_t size);
void fc_work_release(struct fc_work *work);

/*
 * Runs one iteration of @side. Returns whether its result is right, and in
 * @digest a hash of the output. A run that is told to stop gets false.
 */
bool fc_work_try(const struct fc_work *work, enum fc_side side, u64 *digest);

void fc_work_clear_output(const struct fc_work *work);

#endif /* _FC_BENCH_WORK_H */
