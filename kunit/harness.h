/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What every suite shares. The suites build both into fastcopy_kunit.ko and
 * into the native runner, and run one case at a time.
 */
#ifndef _FCPY_HARNESS_H
#define _FCPY_HARNESS_H

#include "subject.h"

#include <kunit/test.h>
#include <linux/string.h>

#include "host.h"
#include "inputs.h"
#include "tuning.h"

enum fcpy_tuning {
	FCPY_TUNING_DEFAULT,
	FCPY_TUNING_MINIMAL,	/* every threshold as low as it goes */
	FCPY_TUNING_VECTOR,	/* the same, but no string instruction */
	FCPY_TUNING_MAXIMAL,	/* general registers at any length */
	FCPY_TUNING_MIXED,	/* each one minimal, maximal or in between, at random */
};

/*
 * The parameters of a case, which count by their place alone: a tier, or a
 * setting, which is a tier and one of three tunings, or else fastcopy.ko as it is.
 */
struct fcpy_params {
	union {
		u8 subjects[1 + 3 * FCPY_NR_TIERS];
		struct {
			u8 exports;
			u8 settings[3 * FCPY_NR_TIERS];
		};
	};
	u8 tiers[FCPY_NR_TIERS];
};

extern const struct fcpy_params fcpy_params;

void fcpy_param_describe(const u8 *param, char *desc);

/* Turns to the suites' own copy. Skips the case if the CPU or the build lacks @tier. */
void fcpy_use(struct kunit *test, enum fcpy_tier tier, enum fcpy_tuning tuning);

/* The part of that which is not thresholds */
void fcpy_tune_ways(enum fcpy_tuning tuning);

/* Under FCPY_TUNING_MIXED, draws new thresholds. Every sweep does so for each length. */
void fcpy_retune(void);

/* Whether a case may see SIMD sections under the tier in use. */
static inline bool fcpy_vectors_expected(void)
{
	return fcpy_tier != FCPY_TIER_GPR && fcpy_host_gate() != FCPY_GATE_OFF;
}

/* Guarded memory that lasts until the case ends; one mapping a case. */
u8 *fcpy_test_map(struct kunit *test, size_t size);

int fcpy_suite_init(struct kunit_suite *suite);
void fcpy_suite_exit(struct kunit_suite *suite);
int fcpy_case_init(struct kunit *test);
void fcpy_case_exit(struct kunit *test);

/*
 * A suite reads:
 *
 *	FCPY_DEFINE_SETTINGS;
 *
 *	static struct kunit_case cases[] = {
 *		FCPY_CASE(runs_under_every_setting),
 *		KUNIT_CASE(runs_once),
 *		{}
 *	};
 *
 *	FCPY_SUITE(name, cases);
 *
 * FCPY_DEFINE_TIERS and FCPY_TIER_CASE() run a case once a tier, with FCPY_TUNING_VECTOR.
 *
 * A case that runs once does so on the exports, unless its suite has an observer.
 * Such a suite takes FCPY_DEFINE_OWN_SETTINGS, which leaves the exports out.
 *
 * Each case starts with the same seed, and the tier and thresholds are put back
 * after it.
 */
#define FCPY_DEFINE_SETTINGS \
	KUNIT_ARRAY_PARAM(fcpy_setting, fcpy_params.subjects, fcpy_param_describe)
#define FCPY_DEFINE_OWN_SETTINGS \
	KUNIT_ARRAY_PARAM(fcpy_setting, fcpy_params.settings, fcpy_param_describe)
#define FCPY_DEFINE_TIERS \
	KUNIT_ARRAY_PARAM(fcpy_tier, fcpy_params.tiers, fcpy_param_describe)

#define FCPY_CASE(function) KUNIT_CASE_PARAM(function, fcpy_setting_gen_params)
#define FCPY_TIER_CASE(function) KUNIT_CASE_PARAM(function, fcpy_tier_gen_params)

#define FCPY_SUITE(suite, cases) \
	FCPY_SUITE_WITH(suite, cases, fcpy_suite_init, fcpy_suite_exit)

#define FCPY_SUITE_WITH(suite, cases, before, after)			\
	static struct kunit_suite fcpy_##suite##_suite = {		\
		.name = "fastcopy_" #suite,				\
		.suite_init = before,					\
		.suite_exit = after,					\
		.init = fcpy_case_init,					\
		.exit = fcpy_case_exit,					\
		.test_cases = cases,					\
	};								\
	kunit_test_suite(fcpy_##suite##_suite)

/* Ends the case at its first wrong answer: a sweep would report thousands. */
#define FCPY_CHECK(test, condition, ...) \
	KUNIT_ASSERT_TRUE_MSG(test, condition, __VA_ARGS__)

#endif /* _FCPY_HARNESS_H */
