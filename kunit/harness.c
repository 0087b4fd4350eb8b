// SPDX-License-Identifier: GPL-2.0-only
/* Runs a case under a tier and a tuning, and cleans up after it. */
#include "harness.h"

const struct fc_params fc_params;

static enum fc_tuning tuning_in_use;
static enum fc_tier saved_tier;
static size_t saved_thresholds[FC_NR_THRESHOLDS];

static u8 *case_map;
static size_t case_map_size;

/* Ascending: Linux 6.1 reports all parameters after a skipped one as skipped. */
static enum fc_tier tier_of(const u8 *param)
{
	return param >= fc_params.tiers ? param - fc_params.tiers :
					  (param - fc_params.settings) / 3;
}

/* With maximal thresholds every tier is gpr, and the string instruction has no tier. */
static enum fc_tuning tuning_of(const u8 *param)
{
	static const enum fc_tuning tunings[2][3] = {
		{ FC_TUNING_DEFAULT, FC_TUNING_MINIMAL, FC_TUNING_MAXIMAL },
		{ FC_TUNING_DEFAULT, FC_TUNING_VECTOR, FC_TUNING_MIXED },
	};

	if (param >= fc_params.tiers)
		return FC_TUNING_VECTOR;
	return tunings[tier_of(param) != FC_TIER_GPR][(param - fc_params.settings) % 3];
}

void fc_param_describe(const u8 *param, char *desc)
{
	static const char *const tunings[] = {
		[FC_TUNING_DEFAULT] = "default",
		[FC_TUNING_MINIMAL] = "minimal",
		[FC_TUNING_VECTOR] = "vector",
		[FC_TUNING_MAXIMAL] = "maximal",
		[FC_TUNING_MIXED] = "mixed",
	};

	snprintf(desc, KUNIT_PARAM_DESC_SIZE, "%s/%s",
		 fc_tier_names[tier_of(param)], tunings[tuning_of(param)]);
}

static size_t random_threshold(void)
{
	switch (fc_random_below(6)) {
	case 0:
		return 0;
	case 1:
		return FC_NEVER;
	case 2:
		return fc_random_below(2 * FC_PAGE);
	default:
		return FC_THRESHOLD_MIN + fc_random_below(FC_SCAN_BLOCK);
	}
}

static size_t tuned(enum fc_tuning tuning, unsigned int which)
{
	switch (tuning) {
	case FC_TUNING_MINIMAL:
		return 0;
	case FC_TUNING_VECTOR:
		return which < FC_STRING(0) ? 0 : FC_NEVER;
	case FC_TUNING_MAXIMAL:
		return FC_NEVER;
	case FC_TUNING_MIXED:
		return random_threshold();
	default:
		return saved_thresholds[which];
	}
}

static void tune(enum fc_tuning tuning)
{
	tuning_in_use = tuning;
	for (unsigned int which = 0; which < FC_NR_THRESHOLDS; which++)
		fc_threshold_set(which, tuned(tuning, which));
}

void fc_retune(void)
{
	if (tuning_in_use == FC_TUNING_MIXED)
		tune(FC_TUNING_MIXED);
}

void fc_use(struct kunit *test, enum fc_tier tier, enum fc_tuning tuning)
{
	if (fc_tier_set(tier))
		kunit_skip(test, "this CPU or build has no %s", fc_tier_names[tier]);
	tune(tuning);
}

u8 *fc_test_map(struct kunit *test, size_t size)
{
	KUNIT_ASSERT_TRUE(test, !case_map);
	case_map_size = size;
	case_map = fc_host_map(size);
	FC_CHECK(test, case_map, "no memory for %zu bytes", size);
	return case_map;
}

int fc_suite_init(struct kunit_suite *suite)
{
	saved_tier = fc_tier;
	memcpy(saved_thresholds, fc_thresholds, sizeof(saved_thresholds));
	return fc_arenas_map();
}

void fc_suite_exit(struct kunit_suite *suite)
{
	fc_arenas_unmap();
}

int fc_case_init(struct kunit *test)
{
	const u8 *param = test->param_value;

	fc_random_reset();
	if (param)
		fc_use(test, tier_of(param), tuning_of(param));
	fc_lengths_choose();
	return 0;
}

void fc_case_exit(struct kunit *test)
{
	if (case_map)
		fc_host_unmap(case_map, case_map_size);
	case_map = NULL;
	fc_tier_set(saved_tier);
	tune(FC_TUNING_DEFAULT);
}
