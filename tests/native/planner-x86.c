// SPDX-License-Identifier: GPL-2.0-only
/*
 * The races, on made-up x86 CPUs. The first four are modelled on real ones.
 *
 * Only the clock is made up. Each call really runs under the plan in question, and
 * is then priced by the path that it took.
 */
#include "cpus-x86.h"
#include "fpu.h"
#include "setup.h"
#include "tally.h"

/* Times are nanoseconds: a fixed part, and one for each byte. */
struct line {
	double fixed, per_byte;
};

/* The time of non-temporal stores over that of ordinary ones, out of the cache */
struct passing {
	double lone, list;
};

static const struct cpu {
	const char *name;
	unsigned int features;
	struct line registers, long_string, vectors;
	double short_string;		/* up to 127 bytes */
	double mispredict;
	double refusal;			/* for the gate to say off */
	long aliased_to;		/* the last distance above a page that counts as: */
	double aliased, close, skewed;	/* what these add to each byte of the string instruction */
	unsigned int lucky_percent;	/* of samples of random lengths, which predict well */
	struct passing nocache_vectors, nocache_registers;
} cpus[] = {
	{ "Zen 3", CPU_ERMS | CPU_FSRM, { 2, .031 }, { 10.3, .0107 }, { 10, .009 }, 9, 9, 3,
	  31, .36, 0, 0, 0, { .5, .45 }, { .65, .6 } },
	{ "Zen 4", CPU_ERMS | CPU_FSRM, { 2, .034 }, { 5, .012 }, { 7, .012 }, 4.3, 6, 3,
	  15, .3, 0, .002, 15, { .55, .3 }, { .6, .5 } },
	{ "Zen 5", CPU_ERMS | CPU_FSRM, { 1.5, .017 }, { 9.5, .006 }, { 4.5, .005 }, 3.3, 12, 1.2,
	  0, 0, 0, 0, 0, { 1, .45 }, { 1.35, .65 } },
	{ "Skylake", CPU_ERMS | CPU_INTEL, { 2, .053 }, { 15.8, .0086 }, { 17, .0135 }, 13, 7, 4,
	  31, .0087, 0, 0, 0, { 1.2, 1.2 }, { 1.2, 1.2 } },
	{ "Intel with FSRM", CPU_ERMS | CPU_FSRM | CPU_INTEL, { 1.6, .022 }, { 9, .008 }, { 9, .008 },
	  2.4, 6, 2, 0, 0, .3, 0, 0, { .7, .6 }, { 1.3, 1.2 } },
	{ "no ERMS", CPU_INTEL, { 2, .06 }, { 25, .03 }, { 14, .03 }, 25, 7, 4,
	  0, 0, .2, .2, 0, { 1, 1 }, { 1, 1 } },
}, *cpu;

enum { ZEN_3, ZEN_4, ZEN_5, SKYLAKE, INTEL_FSRM, NO_ERMS };

static struct fcpy_planner planner;
static const struct fcpy_plan *const plan = &planner.plan;
static unsigned int noisy_percent, samples_left;
static u8 *src;

static double at(struct line line, size_t n)
{
	return line.fixed + line.per_byte * n;
}

static double string_cost(const struct fcpy_workload *work, size_t n)
{
	long in_page = work->distance & (FCPY_PAGE - 1);
	double ns = n < 128 ? cpu->short_string : at(cpu->long_string, n);

	if (work->kind == FCPY_CALL_FILL || work->distance % 64 == 0)
		return ns;
	return ns + n * (work->distance < 0 ? cpu->close :
			 in_page <= cpu->aliased_to ? cpu->aliased : cpu->skewed);
}

static double uncached_cost(size_t n)
{
	struct passing passing = fcpy_tally.sections ? cpu->nocache_vectors : cpu->nocache_registers;
	size_t runs = fcpy_paths[FCPY_PATH_LINES];

	return n * (runs > 1 ? passing.list : runs ? passing.lone : 1) / 10;
}

/* The ends of the entry's branches. A call mispredicts unless it goes to the commonest. */
enum exit { UNDER_8, TO_32, TO_64, LOOP, FLAT, STRING, NR_EXITS };

static double call_cost(const struct fcpy_workload *work, size_t n, enum exit *exit)
{
	u8 *dst = src + work->distance;
	double ns;

	fcpy_tally_clear();
	if (work->kind == FCPY_CALL_TRIAL)
		work->trial(dst, src, n);
	else if (work->kind == FCPY_CALL_COPY)
		(fastcopy_memmove)(dst, src, n);
	else
		(fastcopy_memset)(dst, 0, n);

	*exit = fcpy_paths[FCPY_PATH_STRING] ? STRING : fcpy_paths[FCPY_PATH_FLAT] ? FLAT :
		n < 8 ? UNDER_8 : n <= 32 ? TO_32 : n <= 64 ? TO_64 : LOOP;
	if (work->uncached)
		return uncached_cost(n);
	if (*exit == STRING)
		ns = string_cost(work, n);
	else if (fcpy_tally.sections)
		ns = at(cpu->vectors, n);
	else
		ns = at(cpu->registers, *exit == FLAT ? 48 : n);
	return ns + (fcpy_paths[FCPY_PATH_GATE] && !fcpy_tally.sections ? cpu->refusal : 0);
}

static double cost(const struct fcpy_plan *tried, const struct fcpy_workload *work)
{
	unsigned int calls = work->lengths == FCPY_LENGTHS_FIXED ? 1 : 128;
	unsigned int exits[NR_EXITS] = {}, commonest = 0;
	double ns = 0;

	fcpy_plan_use(tried);
	fcpy_set_gate(work->gate_off ? FCPY_GATE_OFF : FCPY_GATE_WARM);
	for (unsigned int i = 0; i < calls; i++) {
		enum exit exit;

		ns += call_cost(work, fcpy_workload_length(work, i * 65536 / calls + 64 * (i % 8)), &exit);
		exits[exit]++;
		commonest = max(commonest, exits[exit]);
	}
	fcpy_set_gate(fcpy_host_gate);
	return (ns + cpu->mispredict * (calls - commonest)) / calls;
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
	if (fcpy_random_below(100) < noisy_percent)
		percent += fcpy_random_below(400);
	if (noisy_percent && work->lengths != FCPY_LENGTHS_FIXED && tried == &planner.challenger &&
	    fcpy_random_below(100) < cpu->lucky_percent)
		percent -= 25;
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
}

/* As the kernel does: the string instruction with FSRM, and otherwise general registers */
static bool loses(const struct fcpy_workload *work)
{
	double ours = cost(plan, work), theirs;
	struct fcpy_plan kernel;

	fcpy_plan_registers(&kernel);
	if (cpu->features & CPU_FSRM) {
		kernel.copy.string = 1;
		kernel.fill.string = 1;
	}
	theirs = cost(&kernel, work);
	return ours * .9 > theirs && ours > theirs + 1;
}

static void check_no_loss(struct kunit *test, struct fcpy_workload work)
{
	for (int i = 0; i < 4; i++) {
		work.kind = i % 2 ? FCPY_CALL_FILL : FCPY_CALL_COPY;
		work.gate_off = i / 2;
		FCPY_CHECK(test, !loses(&work), "%s: %s of %zu bytes, lengths %d, distance %ld, gate %s",
			   cpu->name, i % 2 ? "fills" : "copies", work.n, work.lengths, work.distance,
			   work.gate_off ? "off" : "warm");
	}
}

/* No copy or fill is over a tenth, and over 1 ns, slower than the kernel's. */
static void check_no_losses(struct kunit *test)
{
	static const long distances[] = {
		FCPY_APART, FCPY_APART + 9, FCPY_WORKLOAD_MAX + 1, FCPY_WORKLOAD_MAX + 15,
		FCPY_WORKLOAD_MAX + 16, FCPY_WORKLOAD_MAX + 31, -8,
	};
	static const struct fcpy_workload random[] = {
		{ .lengths = FCPY_LENGTHS_TYPICAL, .distance = FCPY_APART },
		{ .lengths = FCPY_LENGTHS_EVEN, .n = 64, .distance = FCPY_APART },
		{ .lengths = FCPY_LENGTHS_EVEN, .n = 256, .distance = FCPY_APART },
	};

	fcpy_for_each(work, random)
		check_no_loss(test, *work);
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
	KUNIT_EXPECT_EQ(test, plan->copy.short_method, FCPY_SHORT_BRANCHES);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 65);
	KUNIT_EXPECT_EQ(test, plan->copy_nocache, 4096);
	KUNIT_EXPECT_TRUE(test, ~samples_left < 3000);

	make_plan(ZEN_4, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_aliased], 128);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_aliased_far], FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 1);
	KUNIT_EXPECT_EQ(test, plan->fill.string, 1);
	KUNIT_EXPECT_EQ(test, plan->list_nocache, 4096);
	KUNIT_EXPECT_EQ(test, plan->nocache_needs_section, FCPY_NEVER);

	make_plan(ZEN_5, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_aliased], FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 1);
	KUNIT_EXPECT_EQ(test, plan->copy.warm_over_string, 2048);
	KUNIT_EXPECT_EQ(test, plan->copy_nocache, FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->list_nocache, 4096);
	KUNIT_EXPECT_EQ(test, plan->nocache_needs_section, 2048);

	make_plan(SKYLAKE, ~0U);
	for (unsigned int which = 0; which < FCPY_NR_CLIFFS; which++)
		KUNIT_EXPECT_EQ(test, plan->cliff[which], FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->copy.short_method, FCPY_SHORT_BRANCHES);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 384);
	KUNIT_EXPECT_EQ(test, plan->copy.warm_over_string, FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->list_string, 1024);
	KUNIT_EXPECT_EQ(test, plan->list_nocache, FCPY_NEVER);
	KUNIT_EXPECT_EQ(test, plan->fill_nocache, FCPY_NEVER);

	make_plan(INTEL_FSRM, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_close], 128);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_near], 128);
	KUNIT_EXPECT_EQ(test, plan->copy.string, 1);
	KUNIT_EXPECT_EQ(test, plan->copy_nocache, 4096);
	KUNIT_EXPECT_EQ(test, plan->nocache_needs_section, 128);

	make_plan(NO_ERMS, ~0U);
	KUNIT_EXPECT_EQ(test, plan->cliff[FCPY_CLIFF_skewed], 128);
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

/* On Zen 4, some samples of branches come close to the string instruction's. */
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
			make_plan(kind, ~0U);
			if (memcmp(&quiet, plan, sizeof(quiet)))
				check_no_losses(test);
			/* The fields that decide short calls, and the cliffs */
			others += plan->copy.short_method != quiet.copy.short_method ||
				  plan->fill.short_method != quiet.fill.short_method ||
				  plan->copy.string != quiet.copy.string ||
				  plan->fill.string != quiet.fill.string ||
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
		KUNIT_CASE(no_plan_loses),
		KUNIT_CASE(noise_does_not_change_the_plan),
		KUNIT_CASE(the_user_wins));
