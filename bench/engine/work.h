/* SPDX-License-Identifier: GPL-2.0-only */
/* Setting one case up, and checking its answers. */
#ifndef _FCPY_BENCH_WORK_H
#define _FCPY_BENCH_WORK_H

#include "case.h"

/* Call fcpy_work_release() afterwards, whatever this returns. */
int fcpy_work_prepare(struct fcpy_work *work, const struct fcpy_series *series,
		      size_t size);
void fcpy_work_release(struct fcpy_work *work);

/*
 * Runs one iteration of @side. Returns whether its result is right, and in
 * @digest a hash of the output. A run that is told to stop gets false.
 */
bool fcpy_work_try(const struct fcpy_work *work, enum fcpy_side side, u64 *digest);

void fcpy_work_clear_output(const struct fcpy_work *work);

#endif /* _FCPY_BENCH_WORK_H */
