/* SPDX-License-Identifier: GPL-2.0-only */
/* Timing the real routines under a given plan. */
#ifndef _FCPY_STOPWATCH_H
#define _FCPY_STOPWATCH_H

#include "plan.h"

/* The longest call that can be timed */
#define FCPY_WORKLOAD_MAX	65536

/* A value of dst - src at which the ranges are disjoint, and clear of every cliff */
#define FCPY_APART		(2 * FCPY_WORKLOAD_MAX + FCPY_PAGE / 2)

/*
 * One typical call of a public routine. It goes through @n bytes of @dst, of @src
 * or of both. All from @src up to @dst is zero, and it leaves that so.
 */
typedef void fcpy_trial_t(u8 *dst, u8 *src, size_t n);

enum fcpy_call_kind {
	FCPY_CALL_TRIAL,
	/* These two are called directly: a retpoline would drown their differences. */
	FCPY_CALL_COPY,
	FCPY_CALL_FILL,
};

/**
 * struct fcpy_workload - the calls on which two plans are raced
 * @kind: what to call
 * @trial: for FCPY_CALL_TRIAL
 * @n: their length
 * @distance: dst - src
 * @direct: rep movsb or rep stosb runs in line, as at a call site, wherever the plan takes it
 * @uncached: the destination is in no cache
 */
struct fcpy_workload {
	enum fcpy_call_kind kind;
	fcpy_trial_t *trial;
	size_t n;
	long distance;
	bool direct;
	bool uncached;
};

/*
 * Sets up for at most @budget_ms of timing, and keeps the task on its CPU. Returns
 * NULL, or why nothing can be timed. May sleep.
 */
const char *fcpy_stopwatch_start(unsigned int budget_ms);

/*
 * Puts @plan to use and takes one sample: picoseconds a call, or 0 if time is up or
 * the sample cannot be taken. Calls that others make meanwhile stay right.
 */
u32 fcpy_stopwatch_time(const struct fcpy_plan *plan, const struct fcpy_workload *work);

/* Returns whether the budget was enough. */
bool fcpy_stopwatch_stop(void);

#endif /* _FCPY_STOPWATCH_H */
