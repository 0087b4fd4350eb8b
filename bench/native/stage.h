/* SPDX-License-Identifier: GPL-2.0-only */
/* Turns the calls of a trace into real arguments, in memory that suits them. */
#ifndef _FCPY_NATIVE_STAGE_H
#define _FCPY_NATIVE_STAGE_H

#include "case.h"
#include "trace.h"

/* What the searches look for; their haystacks are otherwise zeros or text. */
#define FCPY_MARK	1

struct fcpy_step {
	u8 *p;
	const u8 *second;	/* the source, the other range or the needle */
	u32 n;
	u32 m;
	u8 routine;
	u8 gate;
};

/*
 * A series's prepare(). Its data is the trace, and its param the routine to
 * replay, or FCPY_NR_ROUTINES for all. Sets args.src to the steps, in their
 * recorded order, and the answer to the sum of the results: 0 or 1 from a
 * comparison.
 */
int fcpy_stage_prepare(struct fcpy_work *work);

#endif /* _FCPY_NATIVE_STAGE_H */
