/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Improving a plan by races. A race times two plans on one workload: a challenger,
 * and a rival that differs from it in the field at stake.
 *
 * A field keeps its default unless the challenger wins clearly or loses clearly. So
 * a close race has the same outcome at every load, and so has one that cannot be run.
 */
#ifndef _FCPY_PLANNER_H
#define _FCPY_PLANNER_H

#include "stopwatch.h"

/*
 * Speeds, in percent of the rival's. Between two loads on a quiet virtual machine a
 * race varies by about 5%, so a win must be four times that.
 */
#define FCPY_CLEAR_WIN	120
#define FCPY_TIE	100
#define FCPY_NO_LOSS	90

/* Pairs of samples in a race at load: the median survives five spoilt ones. */
#define FCPY_PAIRS	11

/**
 * struct fcpy_planner - the state of the races
 * @time: fcpy_stopwatch_time(), or a test's made-up CPU
 * @pairs: pairs of samples in a race
 * @plan: the outcome so far
 * @challenger: one side of the next race
 * @rival: the other
 * @work: its workload
 * @challenger_kind: what the challenger calls; as a rule, what the rival does
 * @unknown: a race could not be run, since fcpy_race_begin()
 */
struct fcpy_planner {
	u32 (*time)(const struct fcpy_plan *plan, const struct fcpy_workload *work);
	unsigned int pairs;
	struct fcpy_plan plan;
	struct fcpy_plan challenger;
	struct fcpy_plan rival;
	struct fcpy_workload work;
	enum fcpy_call_kind challenger_kind;
	bool unknown;
};

/* Starts a decision: both sides take general registers, on disjoint, cached ranges. */
void fcpy_race_begin(struct fcpy_planner *p, enum fcpy_call_kind kind, fcpy_trial_t *trial);

/* The challenger's speed at @n bytes, or 0 if it is not known */
unsigned int fcpy_race(struct fcpy_planner *p, size_t n);

/* Sets @field of @p->plan, unless the user has pinned it or a race could not be run. */
void fcpy_race_decide(struct fcpy_planner *p, size_t *field, size_t value);

/*
 * For a method that gains as calls grow: moves the threshold @field of @p->plan by
 * factors of two, no lower than @least. Beyond @most it becomes FCPY_NEVER.
 */
void fcpy_race_threshold(struct fcpy_planner *p, size_t *field, size_t least, size_t most);

/* The same for a SIMD section against general registers, after fcpy_race_begin() */
void fcpy_race_section(struct fcpy_planner *p, struct fcpy_thresholds *thresholds, size_t least);

/* The member of @other that corresponds to @member, a pointer into @p->plan */
#define fcpy_same_in(other, p, member) \
	((typeof(member))((u8 *)(other) + ((u8 *)(member) - (u8 *)&(p)->plan)))

/* In race_writes.c: the races of memmove and of memset */
void fcpy_race_copies(struct fcpy_planner *p);
void fcpy_race_fills(struct fcpy_planner *p);

#endif /* _FCPY_PLANNER_H */
