// SPDX-License-Identifier: GPL-2.0-only
/*
 * The races, on made-up x86 CPUs. The first four are modelled on real ones.
 *
 * Only the clock is made up. Each call really runs under the plan in question, and
 * is then priced by the path that it took. The kernel's routines have prices of their own.
 */
#include "cpus-x86.h"
#include "fpu.h"
#include "setup.h"
#include "tally.h"

/* What a direct call saves, and what our tests before rep movsb add to the kernel's bare one */
#define CALL_NS		1.2
#define TESTS_NS	.75

/* Times are nanoseconds, a call included: a fixed part, and one for each byte. */
struct line {
	double fixed, per_byte;
};

/* For each byte out of the cache: by ordinary stores, alone and in a list, and by non-temporal ones */
struct uncached {
	double lone, list, bypassing;
};

/* An entry of random length in general registers, mispredictions included, over a predicted call */
#define RANDOM_ENTRY	4

/* What a fence waits for memory */
#define FENCE_NS	160

static const struct cpu {
	const char *name;
	unsigned int features;
	struct line registers, long_string, vectors;
	double short_string;		/* up to 127 bytes */
	double slow_fill;		/* what rep stosb takes more, from 48 to 256 bytes */
	double refusal;			/* for the gate to say off */
	long aliased_to;		/* the last distance above a page that counts as: */
	double aliased, close, skewed;	/* what these add to each byte of rep movsb */
	struct uncached uncached;
} cpus[] = {
	{ "Zen 3", CPU_ERMS | CPU_FSRM, { 2, .031 }, { 10.3, .0107 }, { 10, .009 }, 9, 18, 3,
	  31, .36, 0, 0, { .1, .11, .045 } },
	{ "Zen 4", CPU_ERMS | CPU_FSRM, { 2, .034 }, { 8, .0115 }, { 10, .012 }, 4.3, 0, 3,
	  15, .3, 0, .002, { .09, .12, .04 } },
	{ "Zen 5", CPU_ERMS | CPU_FSRM, { 1.5, .017 }, { 9.5, .006 }, { 4.5, .005 }, 3.5, 0, 1.2,
	  0, 0, 0, 0, { .02, .06, .0145 } },
	{ "Skylake", CPU_ERMS | CPU_INTEL, { 2, .053 }, { 15.8, .0086 }, { 17, .0135 }, 13, 0, 4,
	  31, .0087, 0, 0, { .1, .11, .12 } },
	{ "Intel with FSRM", CPU_ERMS | CPU_FSRM | CPU_INTEL, { 1.6, .022 }, { 9, .008 }, { 9, .008 },
	  3, 0, 2, 0, 0, .3, 0, { .1, .12, .05 } },
	{ "no ERMS", CPU_INTEL, { 2, .06 }, { 25, .03 }, { 14, .03 }, 25, 0, 4,
	  0, 0, .2, .2, { .1, .1, .1 } },
}, *cpu;

enum { ZEN_3, ZEN_4, ZEN_5, SKYLAKE, INTEL_FSRM, NO_ERMS };

static struct fcpy_planner planner;
static const struct fcpy_plan *const plan = &planner.plan;
static struct fcpy_plan mixed_plans[2];	/* under which each side last copied a mixed list */
static unsigned int noisy_percent, samples_left, memory_percent;
static bool gate_off, core_busy;
static u8 *src;

static double at(struct line line, size_t n)
{
	return line.fixed + line.per_byte * n;
}

/* What rep stosb takes more than rep movsb. Beyond 128 bytes, a busy core hides most of it. */
static double slow_fill_cost(size_t n)
{
	if (n < 48 || n > 256)
		return 0;
	return core_busy && n > 128 ? cpu->slow_fill / 4 : cpu->slow_fill;
}

static double string_cost(const struct fcpy_workload *work, size_t n)
{
	long in_page = work->distance & (FCPY_PAGE - 1);
	double ns = n < 128 ? cpu->short_string : at(cpu->long_string, n);

	if (work->kind == FCPY_CALL_FILL)
		return ns + slow_fill_cost(n);
	if (work->distance % 64 == 0)
		return ns;
	return ns + n * (work->distance < 0 ? cpu->close :
			 in_page <= cpu->aliased_to ? cpu->aliased : cpu->skewed);
}

static double uncached_cost(size_t n)
{
	bool list = fcpy_paths[FCPY_PATH_STRING] > 1 || fcpy_tally.section_bytes > n;

	if (fcpy_paths[FCPY_PATH_LINES])
		return FENCE_NS + n * cpu->uncached.bypassing;
	return n * (list ? cpu->uncached.list : cpu->uncached.lone);
}

static bool is_mixed_list(const struct fcpy_workload *work)
{
	return work->kind == FCPY_CALL_TRIAL && planner.challenger.list_mixed_string == 1;
}

/* For each entry of a list of random lengths */
static double mixed_cost(void)
{
	return fcpy_paths[FCPY_PATH_STRING] ? cpu->short_string : RANDOM_ENTRY * cpu->registers.fixed;
}

static double cost(const struct fcpy_plan *tried, const struct fcpy_workload *work)
{
	const bool copy = work->kind == FCPY_CALL_COPY;
	u8 *dst = src + work->distance;
	size_t n = work->n;
	double ns;

	fcpy_plan_use(tried);
	fcpy_set_gate(gate_off ? FCPY_GATE_OFF : FCPY_GATE_WARM);
	fcpy_tally_clear();
	if (work->kind == FCPY_CALL_TRIAL)
		work->trial(dst, src, n);
	else if (copy)
		(fastcopy_memmove)(dst, src, n);
	else
		(fastcopy_memset)(dst, 0, n);
	fcpy_set_gate(fcpy_host_gate);

	if (work->uncached)
		return uncached_cost(n);
	if (is_mixed_list(work))
		return mixed_cost();
	if (fcpy_paths[FCPY_PATH_STRING])
		ns = string_cost(work, n) + TESTS_NS;
	else
		ns = at(fcpy_tally.sections ? cpu->vectors : cpu->registers, n);
	if (work->direct && (copy ? __fastcopy_try_move(dst, src, n, true) :
				    __fastcopy_try_fill(dst, 0, n)))
		ns -= CALL_NS;
	return ns + (fcpy_paths[FCPY_PATH_GATE] && !fcpy_tally.sections ? cpu->refusal : 0);
}

/* A race asks for the same two costs over and over. */
static double remembered_cost(const struct fcpy_plan *tried, const struct fcpy_workload *work)
{
	static struct memory {
		const struct cpu *cpu;
		struct fcpy_plan plan;
		struct fcpy_workload work;
		double ns;
	} memories[2];
	struct memory *last = &memories[tried == &planner.rival];

	if (last->cpu != cpu || memcmp(&last->plan, tried, sizeof(*tried)) ||
	    memcmp(&last->work, work, sizeof(*work))) {
		last->cpu = cpu;
		last->plan = *tried;
		memcpy(&last->work, work, sizeof(*work));
		last->ns = cost(tried, work);
	}
	return last->ns;
}

/* With noise, every sample is off by up to 3%, and some take up to five times as long. */
static u32 fake_time(const struct fcpy_plan *tried, const struct fcpy_workload *work)
{
	unsigned int percent = noisy_percent ? 97 + fcpy_random_below(7) : 100;

	if (!samples_left)
		return 0;
	samples_left--;
	if (is_mixed_list(work))
		mixed_plans[tried == &planner.rival] = *tried;
	if (fcpy_random_below(100) < noisy_percent)
		percent += fcpy_random_below(400);
	if (noisy_percent && work->uncached && tried == &planner.challenger)
		percent = percent * memory_percent / 100;
	return remembered_cost(tried, work) * percent * 10;
}

static void make_plan(unsigned int kind, unsigned int samples)
{
	cpu = &cpus[kind];
	fcpy_pretend_cpu(cpu->features);
	samples_left = samples;
	planner.time = fake_time;
	planner.pairs = FCPY_PAIRS;
	fcpy_plan_defaults(&planner.plan);
	fcpy_race_families(&planner);
}

static void prepare(struct kunit *test)
{
	if (fcpy_host_gate != FCPY_GATE_WARM || fcpy_tier == FCPY_TIER_GPR)
		kunit_skip(test, "needs a warm gate");
	src = fcpy_test_map(test, 5 * FCPY_WORKLOAD_MAX) + FCPY_PAGE;
	noisy_percent = 0;
	gate_off = false;
	core_busy = false;
}

/* The kernel runs a bare rep movsb with FSRM, and otherwise a loop of general registers. */
static bool loses(const struct fcpy_workload *work)
{
	double ours = cost(plan, work);
	double theirs = cpu->features & CPU_FSRM ? string_cost(work, work->n) :
						   at(cpu->registers, work->n);

	return ours * .9 > theirs && ours > theirs + .5;
}

static void check_no_loss(struct kunit *test, struct fcpy_workload work)
{
	for (int i = 0; i < 8; i++) {
		work.kind = i & 1 ? FCPY_CALL_FILL : FCPY_CALL_COPY;
		gate_off = i & 2;
		work.direct = i & 4;
		FCPY_CHECK(test, !loses(&work), "%s: %s %s of %zu bytes, distance %ld, gate %s",
			   cpu->name, work.direct ? "direct" : "exported", i & 1 ? "fills" : "copies",
			   work.n, work.distance, gate_off ? "off" : "warm");
	}
	gate_off = false;
}

/* No copy or fill is over a tenth, and over half a nanosecond, slower than the kernel's. */
static void check_no_losses(struct kunit *test)
{
	static const long distances[] = {
		FCPY_APART, FCPY_APART + 9, FCPY_WORKLOAD_MAX + 1, FCPY_WORKLOAD_MAX + 15,
		FCPY_WORKLOAD_MAX + 16, FCPY_WORKLOAD_MAX + 31, -8,
	};

	fcpy_for_each(distance, distances)
		for (size_t n = 8; n <= FCPY_WORKLOAD_MAX / 2; n *= 2)
			check_no_loss(test, (struct fcpy_workload){ .n = n, .distance = *distance });
}

static void each_cpu_gets_its_plan(struct kunit *test)
{
	prepare(test);
	make_plan(ZEN_3, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_aliased], 128);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_aliased_far], 128);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_close], FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 128);
	KUNIT_EXPECT_EQ(test, plan->fill.string, 257);
	KUNIT_EXPECT_EQ(test, plan->list_mixed_string, FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->copy_nocache, 4096);
	KUNIT_EXPECT_TRUE(test, ~samples_left < 3000);

	make_plan(ZEN_4, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_aliased], 128);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_aliased_far], FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 128);
	KUNIT_EXPECT_EQ(test, plan->fill.string, 129);
	KUNIT_EXPECT_EQ(test, plan->list_nocache, 4096);

	make_plan(ZEN_5, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_aliased], FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 128);
	KUNIT_EXPECT_EQ(test, plan->copy.warm_over_string, 2048);
	KUNIT_EXPECT_EQ(test, plan->list_mixed_string, 1);
	KUNIT_EXPECT_EQ(test, plan->copy_nocache, FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->list_nocache, 4096);
	KUNIT_EXPECT_EQ(test, plan->fill_nocache, FCPY_NEVER);

	make_plan(SKYLAKE, ~0U);
	for (unsigned int which = 0; which < FCPY_NR_CLIFFS; which++)
		KUNIT_EXPECT_EQ(test, plan->cliff[which], FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 384);
	KUNIT_EXPECT_EQ(test, plan->copy.warm_over_string, FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->list_string, 1024);
	KUNIT_EXPECT_EQ(test, plan->list_nocache, FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->fill_nocache, FCPY_NEVER);

	make_plan(INTEL_FSRM, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_close], 128);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_near], 128);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 128);
	KUNIT_EXPECT_EQ(test, plan->copy_nocache, 4096);

	make_plan(NO_ERMS, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_skewed], 128);
}

static void a_busy_core_hides_no_slow_fills(struct kunit *test)
{
	prepare(test);
	core_busy = true;
	make_plan(ZEN_3, ~0U);
	KUNIT_EXPECT_EQ(test, plan->fill.string, 257);
}

/* The tests for cliffs slow a list down, so a race without them times code that never runs. */
static void mixed_lists_race_with_the_cliffs(struct kunit *test)
{
	prepare(test);
	memset(mixed_plans, 0, sizeof(mixed_plans));
	make_plan(ZEN_3, ~0U);
	fcpy_for_each(side, mixed_plans)
		FCPY_CHECK(test, !memcmp(side->cliff, plan->cliff, sizeof(plan->cliff)),
			   "side %td has other cliffs than the plan", side - mixed_plans);
}

/* Wherever time runs out, from the first sample to never */
static void no_plan_loses(struct kunit *test)
{
	prepare(test);
	for (unsigned int kind = 0; kind < ARRAY_SIZE(cpus); kind++) {
		for (unsigned int samples = 0; samples < 3000; samples += 17 + samples / 4) {
			make_plan(kind, samples);
			check_no_losses(test);
		}
	}
}

static void noise_does_not_change_the_plan(struct kunit *test)
{
	prepare(test);
	for (unsigned int kind = 0; kind < ARRAY_SIZE(cpus); kind++) {
		struct fcpy_plan quiet;
		unsigned int others = 0;

		noisy_percent = 0;
		make_plan(kind, ~0U);
		quiet = *plan;
		noisy_percent = 10;
		for (unsigned int load = 0; load < 40; load++) {
			/* Where the buffer lies in memory sways all the samples of a load alike. */
			memory_percent = 80 + load;
			make_plan(kind, ~0U);
			if (memcmp(&quiet, plan, sizeof(quiet)))
				check_no_losses(test);
			/* The fields that decide short calls and nocache ones, and the cliffs */
			others += plan->copy.string != quiet.copy.string ||
				  plan->fill.string != quiet.fill.string ||
				  plan->copy_nocache != quiet.copy_nocache ||
				  plan->list_nocache != quiet.list_nocache ||
				  plan->fill_nocache != quiet.fill_nocache ||
				  memcmp(plan->cliff, quiet.cliff, sizeof(quiet.cliff));
		}
		FCPY_CHECK(test, others <= 2, "%s: %u other plans in 40 loads", cpu->name, others);
	}
}

static void the_user_wins(struct kunit *test)
{
	struct fcpy_plan pins;

	prepare(test);
	for (unsigned int i = 0; i < FCPY_NR_FIELDS; i++)
		pins.fields[i] = 1000 + i;
	for (unsigned int kind = 0; kind < ARRAY_SIZE(cpus); kind++) {
		fcpy_pins = pins;
		make_plan(kind, ~0U);
		fcpy_pins = (struct fcpy_plan){};
		FCPY_CHECK(test, !memcmp(plan, &pins, sizeof(pins)), "%s changed a pin", cpu->name);
	}
}

FCPY_SUITE_WITH(planner, fcpy_pretend_start, fcpy_pretend_finish,
		KUNIT_CASE(each_cpu_gets_its_plan),
		KUNIT_CASE(a_busy_core_hides_no_slow_fills),
		KUNIT_CASE(mixed_lists_race_with_the_cliffs),
		KUNIT_CASE(no_plan_loses),
		KUNIT_CASE(noise_does_not_change_the_plan),
		KUNIT_CASE(the_user_wins));
