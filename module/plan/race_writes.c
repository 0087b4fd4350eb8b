// SPDX-License-Identifier: GPL-2.0-only
/*
 * The races of copies and fills. These have a third method beside general
 * registers and sections: the string instruction, which is also the kernel's.
 */

#include <linux/kernel.h>
#include <linux/minmax.h>

#include "cpu.h"
#include "planner.h"
#include "string_op.h"

/* On a cliff, general registers are 3 to 30 times as fast; elsewhere they are slower. */
#define CLIFF_WIN	150

/* The string instruction is well past its start-up here, on every CPU that we know. */
#define STRING_MOST	4096

/* The fields of @plan for the kind of call that is being raced */
static struct fcpy_write_plan *writes_of(struct fcpy_planner *p, struct fcpy_plan *plan)
{
	return p->work.kind == FCPY_CALL_COPY ? &plan->copy : &plan->fill;
}

/*
 * The exact edge of a cliff is unknown, so avoid it at every length: the slow string
 * instruction costs up to 25x, and avoiding it needlessly 2x.
 */
static void race_cliff(struct fcpy_planner *p, unsigned int which)
{
	const struct fcpy_cliff *cliff = &fcpy_cliffs[which];
	size_t *from = &p->plan.cliff[which];
	unsigned int speed;

	fcpy_race_begin(p, FCPY_CALL_COPY, NULL);
	p->rival.copy.string = 1;
	/* One that recurs in every page is tried where the ranges do not overlap. */
	p->work.distance = cliff->example + (cliff->mask < FCPY_PAGE ? 2 * STRING_MOST : 0);
	speed = fcpy_race(p, STRING_MOST);
	if (speed >= CLIFF_WIN)
		fcpy_race_decide(p, from, FCPY_THRESHOLD_MIN);
	else if (speed < FCPY_NO_LOSS)
		fcpy_race_decide(p, from, FCPY_NEVER);
}

/*
 * Whole plans for short calls. Each takes general registers up to a length, and the
 * string instruction beyond it.
 *
 * When lengths repeat, branches are two or three times as fast as that instruction,
 * and the flat method one and a half. For that gain a candidate's worst case gets a
 * @bonus, in percent, which also keeps a near tie from going either way. The larger
 * one accepts the most that a call of 10 ns may lose: about a nanosecond.
 */
static const struct candidate {
	u8 short_method;
	u8 registers_to;
	u8 bonus;
} candidates[] = {
	{ FCPY_SHORT_BRANCHES, 64, 12 },
	{ FCPY_SHORT_BRANCHES, 128, 12 },
	{ FCPY_SHORT_FLAT, 64, 4 },
};

/*
 * A candidate's worst speed. The branch to the string instruction is free when the
 * lengths repeat, and mispredicts when they fall on both sides of it.
 */
static unsigned int worst_case(struct fcpy_planner *p, const struct candidate *candidate)
{
	const struct {
		enum fcpy_lengths lengths;
		size_t n;
	} workloads[] = {
		{ FCPY_LENGTHS_FIXED, candidate->registers_to },
		{ FCPY_LENGTHS_TYPICAL, 0 },
		{ FCPY_LENGTHS_EVEN, 64 },
		{ FCPY_LENGTHS_EVEN, 256 },
	};
	unsigned int worst = ~0U;

	writes_of(p, &p->challenger)->short_method = candidate->short_method;
	writes_of(p, &p->challenger)->string = candidate->registers_to + 1;
	for (size_t i = 0; i < ARRAY_SIZE(workloads); i++) {
		p->work.lengths = workloads[i].lengths;
		worst = min(worst, fcpy_race(p, workloads[i].n));
	}
	return worst;
}

static unsigned int median_of_3(const unsigned int *v)
{
	return clamp_t(unsigned int, v[0], min(v[1], v[2]), max(v[1], v[2]));
}

/*
 * Where the kernel takes the string instruction at every length, that is the rival
 * and the default. It has no branch to mispredict, so its worst case is a tie. The
 * best worst case wins.
 *
 * A branch predictor can do badly for a millisecond on end, which is a whole race. So
 * the candidates take turns three times, and the middle result of each counts.
 */
static void race_short_calls(struct fcpy_planner *p)
{
	struct fcpy_write_plan *plan = writes_of(p, &p->plan);
	unsigned int worst[ARRAY_SIZE(candidates)][3], best = 100;
	const struct candidate *winner = NULL;

	writes_of(p, &p->rival)->string = 1;
	for (unsigned int turn = 0; turn < 3; turn++)
		for (size_t i = 0; i < ARRAY_SIZE(candidates); i++)
			worst[i][turn] = worst_case(p, &candidates[i]);

	for (size_t i = 0; i < ARRAY_SIZE(candidates); i++) {
		unsigned int score = median_of_3(worst[i]) + candidates[i].bonus;

		if (score > best) {
			best = score;
			winner = &candidates[i];
		}
	}
	if (!winner)
		return;
	fcpy_race_decide(p, &plan->short_method, winner->short_method);
	fcpy_race_decide(p, &plan->string, winner->registers_to + 1);
}

static void race_string(struct fcpy_planner *p, enum fcpy_call_kind kind)
{
	fcpy_race_begin(p, kind, NULL);
	if (FCPY_ENTRY_RUNS_STRING && fcpy_cpu_string(kind == FCPY_CALL_FILL) == FCPY_STRING_ALWAYS) {
		race_short_calls(p);
	} else {
		size_t *from = &writes_of(p, &p->plan)->string;

		fcpy_race_threshold(p, from, FCPY_THRESHOLD_MIN, STRING_MOST);
	}
}

/*
 * A warm section may beat the string instruction while the data fits the first-level
 * cache, which has 32 KiB or more. The window starts where asking the gate in vain,
 * 1 to 4 ns, is under a tenth of a call. It is taken whole or not at all: the section
 * must win clearly at its start, on average over two alignments, and lose nowhere.
 */
#define WINDOW_FROM	2048
#define WINDOW_TO	12288

static bool section_beats_string(struct fcpy_planner *p)
{
	unsigned int aligned = fcpy_race(p, WINDOW_FROM), at_end = fcpy_race(p, WINDOW_TO), skewed;

	p->work.distance += 9;
	skewed = fcpy_race(p, WINDOW_FROM);
	return aligned + skewed >= 2 * FCPY_CLEAR_WIN && min(aligned, skewed) >= 100 &&
	       at_end >= FCPY_NO_LOSS;
}

static void race_section_over_string(struct fcpy_planner *p, enum fcpy_call_kind kind)
{
	struct fcpy_write_plan *plan;

	fcpy_race_begin(p, kind, NULL);
	plan = writes_of(p, &p->plan);
	writes_of(p, &p->rival)->string = 1;
	writes_of(p, &p->challenger)->string = 1;
	writes_of(p, &p->challenger)->warm_over_string = WINDOW_FROM;
	if (section_beats_string(p)) {
		fcpy_race_decide(p, &plan->warm_over_string, WINDOW_FROM);
		fcpy_race_decide(p, &plan->string_warm, WINDOW_TO + 1);
	}
}

/* What can remove a loss comes first, in case time runs out. */
static void race_writes(struct fcpy_planner *p, enum fcpy_call_kind kind)
{
	bool has_string = fcpy_cpu_string(kind == FCPY_CALL_FILL) != FCPY_STRING_NONE;
	struct fcpy_thresholds *section;

	if (has_string)
		race_string(p, kind);
	if (has_string && fcpy_tier != FCPY_TIER_GPR)
		race_section_over_string(p, kind);
	fcpy_race_begin(p, kind, NULL);
	section = &writes_of(p, &p->plan)->section;
	/* Never below the default: fields.h says what asking the gate would cost there. */
	fcpy_race_section(p, section, min_t(size_t, section->warm, 1024));
}

void fcpy_race_copies(struct fcpy_planner *p)
{
	for (unsigned int which = 0; FCPY_ENTRY_RUNS_STRING && which < FCPY_NR_CLIFFS; which++)
		race_cliff(p, which);
	race_writes(p, FCPY_CALL_COPY);
}

void fcpy_race_fills(struct fcpy_planner *p)
{
	race_writes(p, FCPY_CALL_FILL);
}
