// SPDX-License-Identifier: GPL-2.0-only
/* Runs a case under a tier and a tuning, and cleans up after it. */
#include "harness.h"
#include "calls.h"
#include "observe.h"

const struct fcpy_params fcpy_params;
bool fcpy_on_exports;
struct fastcopy_pattern *fcpy_pattern;
struct fastcopy_set *fcpy_set;

static enum fcpy_tuning tuning_in_use;
static enum fcpy_tier saved_tier;
static struct fcpy_plan saved_plan;

static struct {
	u8 *start;
	size_t size;
} maps[FCPY_NR_ARENAS + 1];
static unsigned int nr_maps;

/* Ascending: Linux 6.1 reports all parameters after a skipped one as skipped. */
static enum fcpy_tier tier_of(const u8 *param)
{
	return param >= fcpy_params.tiers ? param - fcpy_params.tiers :
					  (param - fcpy_params.settings) / 3;
}

/* With maximal thresholds every tier is gpr, and the string instruction has no tier. */
static enum fcpy_tuning tuning_of(const u8 *param)
{
	static const enum fcpy_tuning tunings[2][3] = {
		{ FCPY_TUNING_DEFAULT, FCPY_TUNING_MINIMAL, FCPY_TUNING_MAXIMAL },
		{ FCPY_TUNING_DEFAULT, FCPY_TUNING_VECTOR, FCPY_TUNING_MIXED },
	};

	if (param >= fcpy_params.tiers)
		return FCPY_TUNING_VECTOR;
	return tunings[tier_of(param) != FCPY_TIER_GPR][(param - fcpy_params.settings) % 3];
}

void fcpy_param_describe(const u8 *param, char *desc)
{
	static const char *const tunings[] = {
		[FCPY_TUNING_DEFAULT] = "default",
		[FCPY_TUNING_MINIMAL] = "minimal",
		[FCPY_TUNING_VECTOR] = "vector",
		[FCPY_TUNING_MAXIMAL] = "maximal",
		[FCPY_TUNING_MIXED] = "mixed",
	};

	if (param == &fcpy_params.exports)
		snprintf(desc, KUNIT_PARAM_DESC_SIZE, "exports");
	else
		snprintf(desc, KUNIT_PARAM_DESC_SIZE, "%s/%s",
			 fcpy_tier_names[tier_of(param)], tunings[tuning_of(param)]);
}

static size_t random_length(void)
{
	switch (fcpy_random_below(6)) {
	case 0:
		return 0;
	case 1:
		return FCPY_NEVER;
	case 2:
		return fcpy_random_below(2 * FCPY_PAGE);
	default:
		return fcpy_random_below(FCPY_THRESHOLD_MIN + FCPY_SCAN_BLOCK);
	}
}

#define TUNED_LONG(length)	max_t(size_t, length, FCPY_THRESHOLD_MIN)
#define TUNED_ANY(length)	max_t(size_t, length, 1)

#define TUNE_FIELD(name, member, kind, ...)	\
	.member = TUNED_##kind(mixed ? random_length() : 0),

/* Every field as low as it goes, or at random */
static void tune_fields(struct fcpy_plan *plan, bool mixed)
{
	*plan = (struct fcpy_plan){ FCPY_FIELDS(TUNE_FIELD) };
}

static void tune(enum fcpy_tuning tuning)
{
	struct fcpy_plan plan = saved_plan;

	tuning_in_use = tuning;
	if (tuning == FCPY_TUNING_MAXIMAL)
		fcpy_plan_registers(&plan);
	else if (tuning != FCPY_TUNING_DEFAULT)
		tune_fields(&plan, tuning == FCPY_TUNING_MIXED);

	/* A cliff would keep rep movsb from some of the calls. */
	if (tuning == FCPY_TUNING_MINIMAL)
		memset(plan.cliff, 0xff, sizeof(plan.cliff));
	if (tuning == FCPY_TUNING_VECTOR) {
		plan.copy.string = FCPY_NEVER;
		plan.fill.string = FCPY_NEVER;
		plan.list_mixed_string = FCPY_NEVER;
	}
	/* Mixed plans change too often to patch the code for each. */
	if (tuning == FCPY_TUNING_MIXED)
		fcpy_plan_use(&plan);
	else
		fcpy_plan_settle(&plan);
}

void fcpy_set_field(size_t *field, size_t value)
{
	WRITE_ONCE(*field, value);
	fcpy_plan_use(&fcpy_plan);
}

void fcpy_retune(void)
{
	if (tuning_in_use == FCPY_TUNING_MIXED)
		tune(FCPY_TUNING_MIXED);
}

void fcpy_use(struct kunit *test, enum fcpy_tier tier, enum fcpy_tuning tuning)
{
	if (fcpy_tier_set(tier))
		kunit_skip(test, "this CPU or build has no %s", fcpy_tier_names[tier]);
	tune(tuning);
	fcpy_on_exports = false;
}

void fcpy_use_vectors(struct kunit *test)
{
	fcpy_use(test, fcpy_tier, FCPY_TUNING_VECTOR);
	if (!fcpy_vectors_expected())
		kunit_skip(test, "no sections here");
}

u8 *fcpy_test_map(struct kunit *test, size_t size)
{
	KUNIT_ASSERT_TRUE(test, nr_maps < ARRAY_SIZE(maps));
	maps[nr_maps].size = size;
	maps[nr_maps].start = fcpy_host_map(size);
	FCPY_CHECK(test, maps[nr_maps].start, "no memory for %zu bytes", size);
	return maps[nr_maps++].start;
}

void fcpy_pattern_set(struct kunit *test, const void *needle, size_t m, unsigned int flags)
{
	fastcopy_pattern_free(fcpy_pattern);
	fcpy_pattern = fastcopy_pattern_alloc(needle, m, flags, GFP_KERNEL);
	FCPY_CHECK(test, !IS_ERR(fcpy_pattern), "no pattern of %zu bytes", m);
}

void fcpy_needles_set(struct kunit *test, const struct fastcopy_needle *needles, size_t count,
		      unsigned int flags)
{
	fastcopy_set_free(fcpy_set);
	fcpy_set = fastcopy_set_alloc(needles, count, flags);
	FCPY_CHECK(test, !IS_ERR(fcpy_set), "no set of %zu needles", count);
}

int fcpy_suite_init(struct kunit_suite *suite)
{
	int err;

	fcpy_observer_set(NULL);
	err = fcpy_host_start();
	saved_tier = fcpy_tier;
	saved_plan = fcpy_plan;
	return err;
}

int fcpy_case_init(struct kunit *test)
{
	/* Few enough for Teddy */
	static const struct fastcopy_needle needles[] = {
		{ FCPY_CALL_WORD, sizeof(FCPY_CALL_WORD) - 1 },
		{ "\xfd\xfeone", 5 }, { "\xfd\xfetwo", 5 }, { "\xfd\xfe and a third", 14 },
	};
	const u8 *param = test->param_value;

	fcpy_random_reset();
	fcpy_on_exports = !fcpy_observer;
	if (param && param != &fcpy_params.exports)
		fcpy_use(test, tier_of(param), tuning_of(param));
	for (int i = 0; i < FCPY_NR_ARENAS; i++)
		fcpy_arena[i] = fcpy_test_map(test, FCPY_ARENA_SIZE);
	fcpy_inputs_choose();
	fcpy_pattern_set(test, FCPY_CALL_WORD, strlen(FCPY_CALL_WORD), FASTCOPY_IGNORE_CASE);
	fcpy_needles_set(test, needles, ARRAY_SIZE(needles), FASTCOPY_IGNORE_CASE);
	return 0;
}

void fcpy_case_exit(struct kunit *test)
{
	for (; nr_maps; nr_maps--)
		fcpy_host_unmap(maps[nr_maps - 1].start, maps[nr_maps - 1].size);
	fastcopy_pattern_free(fcpy_pattern);
	fcpy_pattern = NULL;
	fastcopy_set_free(fcpy_set);
	fcpy_set = NULL;
	fcpy_tier_set(saved_tier);
	tune(FCPY_TUNING_DEFAULT);
}
