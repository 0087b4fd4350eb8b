/* SPDX-License-Identifier: GPL-2.0-only */
/* What the samples of a replay allow it to say. Their last row is the whole trace. */
#ifndef _FCPY_NATIVE_REPLAY_VERDICT_H
#define _FCPY_NATIVE_REPLAY_VERDICT_H

#include "results.h"
#include "trace.h"

/* The columns. The verdict is on the exported functions, which are what a drop-in gets. */
enum fcpy_replay_column { FCPY_REPLAY_KERNEL, FCPY_REPLAY_DIRECT, FCPY_REPLAY_EXPORTED };

/* In seconds: the time of day, and how long this thread has had a CPU. */
struct fcpy_clocks {
	double wall, cpu;
};

struct fcpy_clocks fcpy_clocks_read(void);

/* Why the samples, taken since @start, support no figure; or NULL if they do. */
const char *fcpy_replay_doubt(const struct fcpy_results *results, struct fcpy_clocks start);

void fcpy_replay_print_verdict(const struct fcpy_trace *trace, const struct fcpy_results *results,
			       const char *doubt);

#endif /* _FCPY_NATIVE_REPLAY_VERDICT_H */
