// SPDX-License-Identifier: GPL-2.0-only
/* Runs a case under a tier and a tuning, and cleans up after it. */
#include "harness.h"
#include "calls.h"
#include "observe.h"

const struct fcpy_params fcpy_params;
bool fcpy_on_exports;

static enum fcpy_tuning tuning_in_use;
static enum fcpy_tier saved_tier;
static size_t saved_thresholds[FCPY_NR_THRESHOLDS];

static u8 *case_map;
static size_t case_map_size;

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

static size_t random_threshold(void)
{
	switch (fcpy_random_below(6)) {
	case 0:
		return 0;
	case 1:
		return FCPY_NEVER;
	case 2:
		return fcpy_random_below(2 * FCPY_PAGE);
	default:
		return FCPY_THRESHOLD_MIN + fcpy_random_below(FCPY_SCAN_BLOCK);
	}
}

static size_t tuned(enum fcpy_tuning tuning, unsigned int which)
{
	switch (tuning) {
	case FCPY_TUNING_MINIMAL:
		return 0;
	case FCPY_TUNING_VECTOR:
		return which < FCPY_STRING(0) ? 0 : FCPY_NEVER;
	case FCPY_TUNING_MAXIMAL:
		return FCPY_NEVER;
	case FCPY_TUNING_MIXED:
		return random_threshold();
	default:
		return saved_thresholds[which];
	}
}

static void tune(enum fcpy_tuning tuning)
{
	tuning_in_use = tuning;
	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++)
		fcpy_threshold_set(which, tuned(tuning, which));
	fcpy_tune_ways(tuning);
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

u8 *fcpy_test_map(struct kunit *test, size_t size)
{
	KUNIT_ASSERT_TRUE(test, !case_map);
	case_map_size = size;
	case_map = fcpy_host_map(size);
	FCPY_CHECK(test, case_map, "no memory for %zu bytes", size);
	return case_map;
}

int fcpy_suite_init(struct kunit_suite *suite)
{
	int err = fcpy_host_start();

	if (err)
		return err;
	saved_tier = fcpy_tier;
	memcpy(saved_thresholds, fcpy_thresholds, sizeof(saved_thresholds));
	err = fcpy_calls_prepare();
	if (err)
		return err;
	err = fcpy_arenas_map();
	if (err)
		fcpy_calls_release();
	return err;
}

void fcpy_suite_exit(struct kunit_suite *suite)
{
	fcpy_arenas_unmap();
	fcpy_calls_release();
}

int fcpy_case_init(struct kunit *test)
{
	const u8 *param = test->param_value;

	fcpy_random_reset();
	fcpy_on_exports = !fcpy_observer;
	if (param && param != &fcpy_params.exports)
		fcpy_use(test, tier_of(param), tuning_of(param));
	fcpy_lengths_choose();
	return 0;
}

void fcpy_case_exit(struct kunit *test)
{
	if (case_map)
		fcpy_host_unmap(case_map, case_map_size);
	case_map = NULL;
	fcpy_tier_set(saved_tier);
	tune(FCPY_TUNING_DEFAULT);
}
