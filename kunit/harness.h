/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What every suite shares. The suites build both into fastcopy_kunit.ko and
 * into the native runner, and run one case at a time.
 */
#ifndef _FC_HARNESS_H
#define _FC_HARNESS_H

#include <fastcopy/fastcopy.h>
#include <kunit/test.h>
#include <linux/string.h>

#include "host.h"
#include "inputs.h"
#include "tuning.h"

enum fc_tuning {
	FC_TUNING_DEFAULT,
	FC_TUNING_MINIMAL,	/* every threshold as low as it goes */
	FC_TUNING_VECTOR,	/* the same, but no string instruction */
	FC_TUNING_MAXIMAL,	/* general registers at any length */
	FC_TUNING_MIXED,	/* each one minimal, maximal or in between, at random */
};

/*
 * The parameters of a case, which count by their place alone: a tier, or a
 * setting, which is a tier and one of three tunings.
 */
struct fc_params {
	u8 settings[3 * FC_NR_TIERS];
	u8 tiers[FC_NR_TIERS];
};

extern const struct fc_params fc_params;

void fc_param_describe(const u8 *param, char *desc);

/* Skips the case if the CPU or the build lacks @tier. */
void fc_use(struct kunit *test, enum fc_tier tier, enum fc_tuning tuning);

/* Under FC_TUNING_MIXED, draws new thresholds. Every sweep does so for each length. */
void fc_retune(void);

/* Whether a case may see SIMD sections under the tier in use. */
static inline bool fc_vectors_expected(void)
{
	return fc_tier != FC_TIER_GPR && fc_host_gate() != FC_HOST_OFF;
}

/* Guarded memory that lasts until the case ends; one mapping a case. */
u8 *fc_test_map(struct kunit *test, size_t size);

int fc_suite_init(struct kunit_suite *suite);
void fc_suite_exit(struct kunit_suite *suite);
int fc_case_init(struct kunit *test);
void fc_case_exit(struct kunit *test);

/*
 * A suite reads:
 *
 *	FC_DEFINE_SETTINGS;
 *
 *	static struct kunit_case cases[] = {
 *		FC_CASE(runs_under_every_setting),
 *		KUNIT_CASE(runs_once),
 *		{}
 *	};
 *
 *	FC_SUITE(name, cases);
 *
 * FC_DEFINE_TIERS and FC_TIER_CASE() run a case once a tier, with FC_TUNING_VECTOR.
 *
 * Each case starts with the same seed, and the module's tier and thresholds
 * are put back after it.
 */
#define FC_DEFINE_SETTINGS \
	KUNIT_ARRAY_PARAM(fc_setting, fc_params.settings, fc_param_describe)
#define FC_DEFINE_TIERS \
	KUNIT_ARRAY_PARAM(fc_tier, fc_params.tiers, fc_param_describe)

#define FC_CASE(function) KUNIT_CASE_PARAM(function, fc_setting_gen_params)
#define FC_TIER_CASE(function) KUNIT_CASE_PARAM(function, fc_tier_gen_params)

#define FC_SUITE(suite, cases) \
	FC_SUITE_WITH(suite, cases, fc_suite_init, fc_suite_exit)

#define FC_SUITE_WITH(suite, cases, before, after)			\
	static struct kunit_suite fc_##suite##_suite = {		\
		.name = "fastcopy_" #suite,				\
		.suite_init = before,					\
		.suite_exit = after,					\
		.init = fc_case_init,					\
		.exit = fc_case_exit,					\
		.test_cases = cases,					\
	};								\
	kunit_test_suite(fc_##suite##_suite)

/* Ends the case at its first wrong answer: a sweep would report thousands. */
#define FC_CHECK(test, condition, ...) \
	KUNIT_ASSERT_TRUE_MSG(test, condition, __VA_ARGS__)

#endif /* _FC_HARNESS_H */
