/* SPDX-License-Identifier: GPL-2.0-only */
/* Turns the calls of a trace into real arguments, in memory that suits them. */
#ifndef _FC_NATIVE_STAGE_H
#define _FC_NATIVE_STAGE_H

#include "case.h"
#include "trace.h"

/* What the searches look for; their haystacks are otherwise zeros or text. */
#define FC_MARK		1

struct fc_step {
	u8 *p;
	const u8 *second;	/* the source, the other range or the needle */
	u32 n;
	u32 m;
};

/* The calls of one routine in one state of the gate, in their recorded order */
struct fc_batch {
	struct fc_step *first, *end;
};

struct fc_stage {
	struct fc_batch batches[FC_NR_ROUTINES][FC_NR_GATES];
	u64 used;	/* a bit for each batch that has steps, in that order */
	struct fc_step steps[];
};

/*
 * A family's prepare(). Its data is the trace, and its param the routine to
 * replay, or FC_NR_ROUTINES for all. Sets args.src to a struct fc_stage, and
 * the answer to the sum of the results: 0 or 1 from a comparison.
 */
int fc_stage_prepare(struct fc_work *work);

#endif /* _FC_NATIVE_STAGE_H */
