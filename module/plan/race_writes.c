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
 * On Zen 3, rep stosb of up to 256 bytes takes two to five times as long as rep movsb,
 * and general registers do far better. Elsewhere the two instructions tie. The race is
 * run where the gap is widest: at 256 bytes, a busy core can hide it.
 */
#define SLOW_FILL_MOST	256
#define SLOW_FILL_WORST	96

static void race_slow_fills(struct fcpy_planner *p)
{
	p->work.direct = true;
	p->challenger_kind = FCPY_CALL_COPY;
	p->challenger.copy.string = 1;
	p->rival.fill.string = 1;
	if (fcpy_race(p, SLOW_FILL_WORST) >= CLIFF_WIN)
		fcpy_race_decide(p, &p->plan.fill.string, SLOW_FILL_MOST + 1);
}

/* Where the kernel takes rep movsb at every length, the default of cpu.c stands. */
static void race_string(struct fcpy_planner *p, enum fcpy_call_kind kind)
{
	fcpy_race_begin(p, kind, NULL);
	if (!FCPY_ENTRY_RUNS_STRING || fcpy_cpu_string(kind == FCPY_CALL_FILL) != FCPY_STRING_ALWAYS)
		fcpy_race_threshold(p, &writes_of(p, &p->plan)->string, FCPY_THRESHOLD_MIN,
				    STRING_MOST);
	else if (kind == FCPY_CALL_FILL)
		race_slow_fills(p);
}

/*
 * A warm section may beat the string instruction while the data fits the first-level
 * cache, which has 32 KiB or more. The window starts where asking the gate in vain,
 * 1 to 4 ns, is under a tenth of a call. It is taken whole or not at all: the section
 * must win clearly at its start, at each of two alignments, and not lose at its end.
 */
#define WINDOW_FROM	2048
#define WINDOW_TO	12288

static bool section_beats_string(struct fcpy_planner *p)
{
	unsigned int aligned = fcpy_race(p, WINDOW_FROM), at_end = fcpy_race(p, WINDOW_TO), skewed;

	p->work.distance += 9;
	skewed = fcpy_race(p, WINDOW_FROM);
	return min(aligned, skewed) >= FCPY_CLEAR_WIN && at_end >= FCPY_NO_LOSS;
}

static void race_section_over_string(struct fcpy_planner *p, enum fcpy_call_kind kind)
{
	struct fcpy_write_plan *plan;

	fcpy_race_begin(p, kind, NULL);
	p->work.direct = true;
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
