/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What every suite shares. The suites build both into fastcopy_kunit.ko and
 * into the native runner, and run one case at a time.
 */
#ifndef _FCPY_HARNESS_H
#define _FCPY_HARNESS_H

#include "subject.h"

#include <kunit/test.h>
#include <linux/sched.h>
#include <linux/string.h>

#include "direct.h"
#include "host.h"
#include "inputs.h"
#include "tier.h"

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

/* The same for FCPY_TUNING_VECTOR in the tier in use. Skips the case if that opens no section. */
void fcpy_use_vectors(struct kunit *test);

/* Changes a field of fcpy_plan until the case ends. */
void fcpy_set_field(size_t *field, size_t value);

/* Under FCPY_TUNING_MIXED, draws new thresholds. Every sweep does so for each length. */
void fcpy_retune(void);

/* Whether a case may see SIMD sections under the tier in use. */
static inline bool fcpy_vectors_expected(void)
{
	return fcpy_tier != FCPY_TIER_GPR && fcpy_host_gate != FCPY_GATE_OFF;
}

/* Of a vector register, in bytes: each tier doubles it. */
#define FCPY_VECTOR_WIDTH	max(16, 8 << fcpy_tier)

/* Guarded memory that lasts until the case ends; one mapping a case, beside the arenas. */
u8 *fcpy_test_map(struct kunit *test, size_t size);

/* The case's pattern, which is freed after it. At first it is the one that calls.h needs. */
extern struct fastcopy_pattern *fcpy_pattern;

void fcpy_pattern_set(struct kunit *test, const void *needle, size_t m, unsigned int flags);

/* The same for its set, which at first has that needle and a few more */
extern struct fastcopy_set *fcpy_set;

void fcpy_needles_set(struct kunit *test, const struct fastcopy_needle *needles, size_t count,
		      unsigned int flags);

int fcpy_suite_init(struct kunit_suite *suite);
int fcpy_case_init(struct kunit *test);
void fcpy_case_exit(struct kunit *test);

#ifndef __maybe_unused
#define __maybe_unused	__attribute_maybe_unused__
#endif

__maybe_unused KUNIT_ARRAY_PARAM(fcpy_subject, fcpy_params.subjects, fcpy_param_describe);
__maybe_unused KUNIT_ARRAY_PARAM(fcpy_setting, fcpy_params.settings, fcpy_param_describe);
__maybe_unused KUNIT_ARRAY_PARAM(fcpy_tier, fcpy_params.tiers, fcpy_param_describe);

/*
 * FCPY_CASE() runs on the exports and under every setting, FCPY_OWN_CASE() only
 * under the settings, and FCPY_TIER_CASE() once a tier, with FCPY_TUNING_VECTOR.
 * KUNIT_CASE() runs once: on the exports, unless its suite has an observer.
 *
 * Each starts with the same seed, and the tier and thresholds are put back after it.
 */
#define FCPY_CASE(function)	 KUNIT_CASE_PARAM(function, fcpy_subject_gen_params)
#define FCPY_OWN_CASE(function)	 KUNIT_CASE_PARAM(function, fcpy_setting_gen_params)
#define FCPY_TIER_CASE(function) KUNIT_CASE_PARAM(function, fcpy_tier_gen_params)

/* The last arguments are the cases. @before must call fcpy_suite_init(). */
#define FCPY_SUITE(suite, ...)	FCPY_SUITE_WITH(suite, fcpy_suite_init, NULL, __VA_ARGS__)

#define FCPY_SUITE_WITH(suite, before, after, ...)			\
	static struct kunit_case cases[] = { __VA_ARGS__, {} };		\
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
