// SPDX-License-Identifier: GPL-2.0-only
/* How a race is run, and how it moves a threshold. */

#include <linux/kernel.h>
#include <linux/minmax.h>

#include "planner.h"

/* A section that does not win by 16 KiB never will: its own cost is then under 5%. */
#define SECTION_MOST	16384

/* No decision depends on how far a speed lies above this. */
#define SPEED_MAX	200

void fcpy_race_begin(struct fcpy_planner *p, enum fcpy_call_kind kind, fcpy_trial_t *trial)
{
	fcpy_plan_registers(&p->challenger);
	fcpy_plan_registers(&p->rival);
	p->work = (struct fcpy_workload){ .kind = kind, .trial = trial, .distance = FCPY_APART };
	p->challenger_kind = kind;
	p->unknown = false;
}

/*
 * A neighbour on the core comes and goes, and changes the time of both sides. So
 * each sample is compared only with the one next to it, and the median counts.
 */
unsigned int fcpy_race(struct fcpy_planner *p, size_t n)
{
	const struct fcpy_plan *sides[] = { &p->challenger, &p->rival };
	u16 pairs_at[SPEED_MAX + 1] = {};
	unsigned int speed, below = 0;
	struct fcpy_workload work[2];

	p->work.n = n;
	work[0] = p->work;
	work[0].kind = p->challenger_kind;
	work[1] = p->work;
	for (unsigned int pair = 0; pair < p->pairs; pair++) {
		/* The sides take turns to go first. */
		unsigned int first = pair % 2;
		u32 ps[2];

		ps[first] = p->time(sides[first], &work[first]);
		ps[!first] = p->time(sides[!first], &work[!first]);
		if (!ps[0] || !ps[1]) {
			p->unknown = true;
			return 0;
		}
		pairs_at[min_t(u32, ps[1] / DIV_ROUND_UP(ps[0], 100), SPEED_MAX)]++;
	}
	for (speed = 0; 2 * (below + pairs_at[speed]) < p->pairs; speed++)
		below += pairs_at[speed];
	return speed;
}

void fcpy_race_decide(struct fcpy_planner *p, size_t *field, size_t value)
{
	if (!p->unknown && !*fcpy_same_in(&fcpy_pins, p, field))
		*field = value;
}

static unsigned int race_from(struct fcpy_planner *p, size_t *field, size_t n)
{
	*fcpy_same_in(&p->challenger, p, field) = n;
	return fcpy_race(p, n);
}

void fcpy_race_threshold(struct fcpy_planner *p, size_t *field, size_t least, size_t most)
{
	const size_t start = min(*field, 2 * most);
	size_t from = start;

	while (from / 2 >= least && race_from(p, field, from / 2) >= FCPY_CLEAR_WIN)
		from /= 2;
	/* A default may lose a little and stay. Once it must go, it goes to where nothing is lost. */
	if (from == start && from <= most && race_from(p, field, from) < FCPY_NO_LOSS)
		do
			from *= 2;
		while (from <= most && race_from(p, field, from) < FCPY_TIE);
	fcpy_race_decide(p, field, from <= most ? from : FCPY_NEVER);
}

void fcpy_race_section(struct fcpy_planner *p, struct fcpy_thresholds *thresholds, size_t least)
{
	if (fcpy_tier == FCPY_TIER_GPR)
		return;
	fcpy_race_threshold(p, &thresholds->warm, least, SECTION_MOST);

	/* A cold section cannot be raced from here, but it never pays before a warm one. */
	fcpy_race_decide(p, &thresholds->cold, max(thresholds->warm, thresholds->cold));
}
