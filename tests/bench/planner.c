// SPDX-License-Identifier: GPL-2.0-only
/* The planner, on made-up x86 CPUs. The first four are modelled on real ones. */
#include "check.h"
#include "race.h"
#include "string_op.h"

#define ALIASED(by)	(FCPY_HEAT_MAX + (by))
#define SKEWED		(FCPY_APART + 9)

/* Times are nanoseconds: a fixed part, and one for each byte. */
struct line {
	double fixed, per_byte;
};

static const struct cpu {
	const char *name;
	enum fcpy_string string;
	struct line registers, long_string, vectors;
	double short_string;		/* up to 127 bytes */
	double refusal;			/* for the gate to say off */
	double uncached;		/* registers over string, from 256 bytes */
	long aliased_to;		/* the last distance above a page that counts as: */
	double aliased, close, skewed;	/* what these add to the string's bytes */
	double random[4];		/* string, branches, flat, flat and then string */
} cpus[] = {
	{ "Zen 3", FCPY_STRING_ALWAYS, { 2, .031 }, { 10.3, .0107 }, { 10, .009 }, 8, 3, 1.4,
	  31, .36, 0, 0, { 9.8, 8.4, 7.2, 7.5 } },
	{ "Zen 4", FCPY_STRING_ALWAYS, { 2, .034 }, { 5, .012 }, { 7, .012 }, 4, 3, 1.4,
	  15, .3, 0, .015, { 7, 11, 7.2, 7.2 } },
	{ "Zen 5", FCPY_STRING_ALWAYS, { 1.5, .017 }, { 9.5, .006 }, { 4.5, .005 }, 3.3, 1.2, 2,
	  0, 0, 0, 0, { 4.5, 9.3, 6.4, 5.6 } },
	{ "Skylake", FCPY_STRING_LONG, { 2, .053 }, { 15.8, .0086 }, { 17, .0135 }, 13, 4, 1,
	  31, .0087, 0, 0, { 15, 11, 10, 11 } },
	{ "Intel with FSRM", FCPY_STRING_ALWAYS, { 1.6, .022 }, { 9, .008 }, { 9, .008 }, 2.4, 3,
	  1.2, 0, 0, .3, 0, { 3.2, 9, 6.5, 5.4 } },
	{ "no ERMS", FCPY_STRING_ALIGNED, { 2, .06 }, { 25, .03 }, { 14, .03 }, 25, 4, 1,
	  0, 0, .2, .2, { 30, 11, 10, 20 } },
}, *cpu;

enum { ZEN_3, ZEN_4, ZEN_5, SKYLAKE, INTEL_FSRM, NO_ERMS };

static unsigned int noisy_percent, samples, samples_allowed;
static struct fcpy_plan plan;
static u64 seed;

static double at(struct line line, size_t n)
{
	return line.fixed + line.per_byte * n;
}

static double cost(const struct fcpy_heat *heat, enum fcpy_way way)
{
	double string = heat->n < 128 ? cpu->short_string : at(cpu->long_string, heat->n);

	if (!heat->n && (way == FCPY_WAY_STRING || heat->string_from == 1))
		return cpu->random[0];
	if (!heat->n)
		return cpu->random[way == FCPY_WAY_REGISTERS ? 1 : 2 + (heat->string_from <= 33)];
	if (heat->uncached && way == FCPY_WAY_REGISTERS)
		return 100 * (heat->n >= 256 ? cpu->uncached : .8);
	if (heat->uncached)
		return 100;

	if (heat->family == FCPY_COPY && heat->distance % 64)
		string += heat->n * (heat->distance < 0 ? cpu->close :
				     heat->distance <= ALIASED(cpu->aliased_to) ? cpu->aliased :
				     cpu->skewed);
	switch (way) {
	case FCPY_WAY_STRING:
		return string;
	case FCPY_WAY_REFUSED:
		return (heat->n < heat->string_from ? at(cpu->registers, heat->n) : string) +
		       cpu->refusal;
	case FCPY_WAY_VECTORS:
		return at(cpu->vectors, heat->n);
	default:
		return at(cpu->registers, heat->n);
	}
}

/* Noise makes a sample up to five times as long. */
static u32 fake_time(const struct fcpy_heat *heat, enum fcpy_way way)
{
	double noise = fcpy_random(&seed) % 100 < noisy_percent ? fcpy_random(&seed) % 400 : 0;

	return ++samples > samples_allowed ? 0 : cost(heat, way) * (100 + noise) * 10;
}

/* The defaults of arch/x86/cpu.c for such a CPU, improved */
static void make_plan(unsigned int kind, unsigned int allowed, u32 pinned)
{
	struct fcpy_stopwatch watch = {
		fake_time, FCPY_TRIES, { cpus[kind].string, cpus[kind].string }, ~0U, true
	};
	static const size_t string_from[] = { 0, 768, 384, FCPY_THRESHOLD_MIN };

	cpu = &cpus[kind];
	plan.pinned = pinned;
	fcpy_plan_reset(&plan);
	for (unsigned int family = 0; family < FCPY_NR_WRITERS; family++) {
		if (!pinned)
			plan.thresholds[FCPY_STRING(family)] = string_from[cpu->string];
		plan.ways.short_way[family] = cpu->string == FCPY_STRING_ALWAYS;
	}
	plan.ways.cliff_from[FCPY_CLIFF_SKEWED] = kind == NO_ERMS ? 128 : FCPY_NEVER;
	samples = 0;
	samples_allowed = allowed;
	fcpy_plan_improve(&plan, &watch);
}

/* The way that the plan gives a forward copy in a warm context, or with the gate off */
static enum fcpy_way way_of(const struct fcpy_heat *heat, bool off)
{
	const size_t *t = plan.thresholds, *cliff = plan.ways.cliff_from, n = heat->n;
	size_t from = t[FCPY_COPY_STRING];
	bool string = n >= (from == 128 ? plan.ways.early_string[FCPY_COPY] : from);

	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++) {
		const struct fcpy_cliff *c = &fcpy_cliffs[kind];

		if (n >= cliff[kind] && ((heat->distance - c->first) & c->mask) < c->count)
			string = false;
	}
	if (!string)
		return !off && n >= t[FCPY_COPY_WARM] ? FCPY_WAY_VECTORS : FCPY_WAY_REGISTERS;
	if (n < t[FCPY_COPY_OVER_STRING] || n >= t[FCPY_COPY_STRING_WARM])
		return FCPY_WAY_STRING;
	return off ? FCPY_WAY_REFUSED : FCPY_WAY_VECTORS;
}

/* Where the kernel has both ways, the better of them; without ERMS it has no other. */
static double kernel_cost(const struct fcpy_heat *heat)
{
	double string = cost(heat, FCPY_WAY_STRING), registers = cost(heat, FCPY_WAY_REGISTERS);

	if (cpu->string == FCPY_STRING_ALWAYS)
		return string;
	return cpu->string == FCPY_STRING_LONG && string < registers ? string : registers;
}

/* Copies that the plan makes over a tenth, and over 1 ns, slower than the kernel's */
static unsigned int losses(void)
{
	static const long distances[] = {
		FCPY_APART, SKEWED, ALIASED(1), ALIASED(15), ALIASED(16), ALIASED(31), -8
	};
	const unsigned int cached = ARRAY_SIZE(distances);
	unsigned int count = 0;

	for (size_t n = 64; n <= 65536; n *= 2) {
		for (unsigned int i = 0; i < 2 * (cached + 1); i++) {
			struct fcpy_heat heat = {
				.n = n, .distance = distances[i / 2 % cached], .uncached = i / 2 == cached
			};
			double ours = cost(&heat, way_of(&heat, i % 2));
			double theirs = kernel_cost(&heat);

			count += ours * .9 > theirs && ours > theirs + 1;
		}
	}
	return count;
}

static void each_cpu_gets_its_plan(void)
{
	const struct fcpy_ways *ways = &plan.ways;

	make_plan(ZEN_3, ~0U, 0);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_ALIASED], 128);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_ALIASED_FAR], 128);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_CLOSE], FCPY_NEVER);
	CHECK_EQ(ways->short_way[FCPY_COPY], FCPY_SHORT_BRANCHES);
	CHECK_EQ(plan.thresholds[FCPY_COPY_STRING], 129);
	CHECK_EQ(plan.thresholds[FCPY_COUNT_WARM], 448);
	CHECK_EQ(plan.thresholds[FCPY_COMPARE_WARM], 896);
	CHECK(samples < 3500);

	make_plan(ZEN_4, ~0U, 0);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_ALIASED], 128);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_ALIASED_FAR], FCPY_NEVER);

	make_plan(ZEN_5, ~0U, 0);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_ALIASED], FCPY_NEVER);
	CHECK_EQ(ways->short_way[FCPY_COPY], FCPY_SHORT_FLAT);
	CHECK_EQ(ways->early_string[FCPY_COPY], 32);
	CHECK_EQ(plan.thresholds[FCPY_COPY_STRING], 128);
	CHECK_EQ(plan.thresholds[FCPY_COPY_OVER_STRING], 1536);

	make_plan(SKYLAKE, ~0U, 0);
	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++)
		CHECK_EQ(ways->cliff_from[kind], FCPY_NEVER);
	CHECK_EQ(ways->short_way[FCPY_COPY], FCPY_SHORT_BRANCHES);
	CHECK_EQ(plan.thresholds[FCPY_COPY_OVER_STRING], FCPY_NEVER);

	make_plan(INTEL_FSRM, ~0U, 0);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_CLOSE], 128);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_NEAR], 128);
	CHECK_EQ(ways->early_string[FCPY_COPY], 1);

	make_plan(NO_ERMS, ~0U, 0);
	CHECK_EQ(ways->cliff_from[FCPY_CLIFF_SKEWED], 128);
}

static void no_plan_loses(void)
{
	for (unsigned int kind = 0; kind < ARRAY_SIZE(cpus); kind++) {
		unsigned int stopped = 0, noisy = 0;

		/* Wherever time runs out, from the first sample to never */
		for (unsigned int allowed = 0; allowed < 5000; allowed += 7) {
			make_plan(kind, allowed, 0);
			stopped += losses();
		}
		noisy_percent = 40;
		for (unsigned int load = 0; load < 200; load++) {
			make_plan(kind, ~0U, 0);
			noisy += losses();
		}
		noisy_percent = 0;
		check_equal(stopped, 0, __FILE__, __LINE__, cpu->name);
		check_equal(noisy, 0, __FILE__, __LINE__, cpu->name);
	}
}

static void the_user_wins(void)
{
	for (unsigned int kind = 0; kind < ARRAY_SIZE(cpus); kind++) {
		for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++)
			plan.thresholds[which] = 1000 + which;
		make_plan(kind, ~0U, ~0U);
		for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++)
			CHECK_EQ(plan.thresholds[which], 1000 + which);
	}
}

void test_planner(void)
{
	if (!FCPY_HAVE_LANES)
		return;
	each_cpu_gets_its_plan();
	no_plan_loses();
	the_user_wins();
}
