// SPDX-License-Identifier: GPL-2.0-only
/*
 * Which races to run, and what follows from them.
 *
 * The plan starts as the kernel's way, or as general registers where those beat
 * it on any CPU. Another way must win clearly, by the least of several samples.
 * Noise only ever lengthens a sample, so it can cost a gain but hardly cause a
 * loss, and so can a race that cannot be run.
 */

#include <linux/kernel.h>
#include <linux/minmax.h>

#include "race.h"
#include "string_op.h"

/* Speed-ups, in percent */
#define CLEAR		110
#define EVEN		100
#define NO_LOSS		92

/* A cliff costs 3 to 30 times as much. */
#define CLIFF		150

/* On random lengths, short calls take the string instruction if nothing else gets this. */
#define BEARABLE	70

/* The longest that general registers are tried at, and a section against them */
#define REGISTERS_MAX	4096
#define WARM_MAX	16384

/* From here a refusal's few nanoseconds are lost in the time of general registers. */
#define REFUSAL_MAX	1536

/* A little off the alignment of the source */
#define SKEW		9

struct planner {
	struct fcpy_plan *plan;
	const struct fcpy_stopwatch *watch;
	struct fcpy_heat heat;
	bool blind;	/* a race of this decision could not be run */
};

/* 128, 192, 256, 384 and so on */
static size_t next_length(size_t n)
{
	return n & (n - 1) ? n / 3 * 4 : n / 2 * 3;
}

static void begin(struct planner *p, unsigned int family)
{
	p->heat = (struct fcpy_heat){
		.family = family, .distance = FCPY_APART, .string_from = FCPY_NEVER
	};
	p->blind = false;
}

static void decide(struct planner *p, unsigned int which, size_t bytes)
{
	if (!p->blind && !(p->plan->pinned & 1U << which))
		p->plan->thresholds[which] = bytes;
}

/* The speed of @way over that of @rival at @n bytes, or 0 if it is not known */
static unsigned int race(struct planner *p, size_t n, enum fcpy_way way, enum fcpy_way rival)
{
	u32 ours = ~0U, theirs = ~0U;

	p->heat.n = n;
	for (unsigned int try = 0; try < p->watch->tries && ours && theirs; try++) {
		u32 first = p->watch->time(&p->heat, rival);
		u32 second = p->watch->time(&p->heat, way);

		theirs = min(theirs, first);
		ours = min(ours, second);
	}
	if (!ours || !theirs) {
		p->blind = true;
		return 0;
	}
	return theirs / DIV_ROUND_UP(ours, 100);
}

/* The same, at the worse of two alignments */
static unsigned int race_skewed_too(struct planner *p, size_t n, enum fcpy_way way,
				    enum fcpy_way rival)
{
	unsigned int aligned = race(p, n, way, rival), skewed;

	if (aligned < CLEAR || p->plan->ways.cliff_from[FCPY_CLIFF_SKEWED] != FCPY_NEVER)
		return aligned;
	p->heat.distance += SKEW;
	skewed = race(p, n, way, rival);
	p->heat.distance -= SKEW;
	return min(aligned, skewed);
}

/*
 * General registers fill the CPU's queues, so that fewer cache misses overlap. A
 * win in the cache says nothing of that. Such a race is noisy and the loss grows
 * with the length, so a long call must win, and hold a step further on.
 */
static bool registers_hold_uncached(struct planner *p, size_t n)
{
	bool is_long = n >= FCPY_THRESHOLD_MIN, holds;

	p->heat.uncached = true;
	holds = race(p, n, FCPY_WAY_REGISTERS, FCPY_WAY_STRING) >= (is_long ? CLEAR : NO_LOSS) &&
		(!is_long || race(p, next_length(n), FCPY_WAY_REGISTERS, FCPY_WAY_STRING) >= EVEN);
	p->heat.uncached = false;
	return holds;
}

static void plan_cliffs(struct planner *p)
{
	static const long distances[FCPY_NR_CLIFFS] = {
		[FCPY_CLIFF_ALIASED] = FCPY_HEAT_MAX + 8,
		[FCPY_CLIFF_ALIASED_FAR] = FCPY_HEAT_MAX + 24,
		[FCPY_CLIFF_CLOSE] = -8,
		[FCPY_CLIFF_NEAR] = -40,
		[FCPY_CLIFF_SKEWED] = FCPY_APART + SKEW,
	};

	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++) {
		size_t *from = &p->plan->ways.cliff_from[kind], n = REGISTERS_MAX;

		begin(p, FCPY_COPY);
		p->heat.distance = distances[kind];
		if (*from != FCPY_NEVER) {
			if (race(p, n, FCPY_WAY_STRING, FCPY_WAY_REGISTERS) >= CLEAR)
				*from = FCPY_NEVER;
		} else if (race(p, n, FCPY_WAY_REGISTERS, FCPY_WAY_STRING) >= CLIFF) {
			while (n > FCPY_THRESHOLD_MIN &&
			       race(p, n / 2, FCPY_WAY_REGISTERS, FCPY_WAY_STRING) >= CLEAR)
				n /= 2;
			/* Somewhere below lies its edge: to fall over costs far more than to go round. */
			*from = n == FCPY_THRESHOLD_MIN ? n : n / 2 + 1;
		}
	}
}

/* Where the string instruction is the kernel's way, general registers must earn each length. */
static void push_string_up(struct planner *p, unsigned int family)
{
	size_t from = FCPY_HAVE_LANES ? FCPY_SHORT_MAX + 1 : FCPY_THRESHOLD_MIN;

	for (size_t n = next_length(from & ~1UL); n < FCPY_UNCACHED_MAX; n = next_length(n)) {
		if (race_skewed_too(p, n, FCPY_WAY_REGISTERS, FCPY_WAY_STRING) < CLEAR ||
		    (n >= FCPY_BODY_MIN && !registers_hold_uncached(p, n)))
			break;
		from = n + 1;
	}
	if (p->blind && from <= FCPY_THRESHOLD_MIN)
		return;
	p->blind = false;
	decide(p, FCPY_STRING(family), max_t(size_t, from, FCPY_THRESHOLD_MIN));
	p->plan->ways.early_string[family] = min_t(size_t, from, FCPY_THRESHOLD_MIN);
}

/* Elsewhere the kernel has both ways, and each keeps its lengths unless it clearly loses. */
static void move_string_crossover(struct planner *p, unsigned int family)
{
	size_t start = p->plan->thresholds[FCPY_STRING(family)], from = start, n;

	if (p->plan->pinned & 1U << FCPY_STRING(family))
		return;
	for (n = FCPY_THRESHOLD_MIN; n < start && from == start; n = next_length(n))
		if (race_skewed_too(p, n, FCPY_WAY_STRING, FCPY_WAY_REGISTERS) >= CLEAR)
			from = n;
	for (n = start; n <= REGISTERS_MAX && from >= start; n = next_length(n)) {
		if (race_skewed_too(p, n, FCPY_WAY_REGISTERS, FCPY_WAY_STRING) < CLEAR)
			break;
		from = (n + next_length(n)) / 2;
	}
	decide(p, FCPY_STRING(family), from);
}

/* Branches are fastest when they are predicted, so they stay unless random lengths lose. */
static void plan_short(struct planner *p, unsigned int family)
{
	size_t *early = &p->plan->ways.early_string[family];
	size_t from = p->plan->thresholds[FCPY_STRING(family)];
	unsigned int flat, flat_then_string;

	p->heat.string_from = from == FCPY_THRESHOLD_MIN ? *early : from;
	if (race(p, 0, FCPY_WAY_REGISTERS, FCPY_WAY_STRING) >= NO_LOSS) {
		p->plan->ways.short_way[family] = FCPY_SHORT_BRANCHES;
		return;
	}
	flat = race(p, 0, FCPY_WAY_FLAT, FCPY_WAY_STRING);
	if (flat >= NO_LOSS)
		return;

	/* Then only one branch is left to mispredict, or none. */
	p->heat.string_from = FCPY_SHORT_MAX;
	flat_then_string = race(p, 0, FCPY_WAY_FLAT, FCPY_WAY_STRING);
	if (p->blind || (flat >= BEARABLE && flat_then_string <= flat))
		return;
	*early = flat_then_string >= BEARABLE ? FCPY_SHORT_MAX : 1;
	decide(p, FCPY_STRING(family), FCPY_THRESHOLD_MIN);
}

static void plan_string(struct planner *p, unsigned int family)
{
	begin(p, family);
	if (p->watch->string[family] != FCPY_STRING_ALWAYS) {
		move_string_crossover(p, family);
		return;
	}
	push_string_up(p, family);
	if (FCPY_HAVE_LANES)
		plan_short(p, family);
}

/*
 * The first of two lengths in a row at which a section beats general registers.
 * A copy there has no lead over the kernel's loop to pay for a refusal with.
 */
static void plan_warm(struct planner *p, unsigned int family)
{
	size_t n = fcpy_cpu_warm_floor(family), from = FCPY_NEVER;
	const size_t *thresholds = p->plan->thresholds;

	begin(p, family);
	for (; (n <= WARM_MAX || from != FCPY_NEVER) && !p->blind; n = next_length(n)) {
		if (race(p, n, FCPY_WAY_VECTORS, FCPY_WAY_REGISTERS) < CLEAR ||
		    (family == FCPY_COPY && n < REFUSAL_MAX &&
		     race(p, n, FCPY_WAY_REFUSED, FCPY_WAY_REGISTERS) < NO_LOSS))
			from = FCPY_NEVER;
		else if (from == FCPY_NEVER)
			from = fcpy_threshold_under(n);
		else
			break;
	}
	decide(p, FCPY_WARM(family), from);

	/* A cold section cannot be raced from here, but never pays sooner. */
	decide(p, FCPY_COLD(family), max(from, thresholds[FCPY_COLD(family)]));
}

/* A section must beat the string instruction, and cost a call that is refused one little. */
static void plan_over_string(struct planner *p, unsigned int family)
{
	size_t least = p->plan->thresholds[FCPY_WARM(family)], from = FCPY_NEVER, to = 0;
	unsigned int bearable = 0;

	begin(p, family);
	p->heat.string_from = FCPY_THRESHOLD_MIN;
	for (size_t n = FCPY_THRESHOLD_MIN; n <= FCPY_HEAT_MAX; n = to ? 2 * n : next_length(n)) {
		if (n < least)
			continue;
		if (race_skewed_too(p, n, FCPY_WAY_VECTORS, FCPY_WAY_STRING) < CLEAR) {
			if (to || n >= WARM_MAX)
				break;
		} else if (bearable < 2) {
			/* At two lengths in a row, as a busy core hides some of the cost */
			bearable = race(p, n, FCPY_WAY_REFUSED, FCPY_WAY_STRING) >= NO_LOSS ?
				   bearable + 1 : 0;
		}
		if (bearable == 2) {
			from = min(from, n);
			/* Short of the last win, which may lie at the edge of a cache. */
			to = n - n / 4;
		}
	}
	/* What has been seen stands, even if the rest could not be. */
	p->blind = !to;
	decide(p, FCPY_OVER_STRING(family), from);
	decide(p, FCPY_STRING_WARM(family), to);
}

/* What can remove a loss comes first, in case time runs out. */
void fcpy_plan_improve(struct fcpy_plan *plan, const struct fcpy_stopwatch *watch)
{
	struct planner p = { .plan = plan, .watch = watch };
	unsigned int family, strings = 0;

	for (family = 0; family < FCPY_NR_WRITERS; family++) {
		if (!(watch->families & 1U << family) || watch->string[family] == FCPY_STRING_NONE)
			continue;
		if (family == FCPY_COPY && FCPY_HAVE_LANES)
			plan_cliffs(&p);
		plan_string(&p, family);
		strings |= 1U << family;
	}
	for (family = 0; watch->vectors && family < FCPY_NR_FAMILIES; family++)
		if (watch->families & 1U << family)
			plan_warm(&p, family);
	for (family = 0; watch->vectors && family < FCPY_NR_WRITERS; family++)
		if (strings & 1U << family)
			plan_over_string(&p, family);
}
