// SPDX-License-Identifier: GPL-2.0-only
/* Runs KUnit suites in user space. */
#include <setjmp.h>

#include "fpu.h"
#include "runner.h"
#include "simd.h"

enum verdict { PASSED, FAILED, SKIPPED };

/* In "nested" the gate would be warm, but the caller has a section open. */
static const struct pass {
	const char *name;
	enum fcpy_gate gate;
	bool nested;
} passes[] = {
	{ "warm", FCPY_GATE_WARM, false },
	{ "cold", FCPY_GATE_COLD, false },
	{ "off", FCPY_GATE_OFF, false },
	{ "nested", FCPY_GATE_OFF, true },
};

static const struct pass *pass;

struct fcpy_run fcpy_run;

static char running[256], reason[512];
static jmp_buf abandon;

const char *fcpy_running(void)
{
	return running;
}

void kunit_skip(struct kunit *test, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(reason, sizeof(reason), format, args);
	va_end(args);
	longjmp(abandon, SKIPPED);
}

void shim_kunit_fail(struct kunit *test, const char *where, const char *format, ...)
{
	int length = snprintf(reason, sizeof(reason), "%s: ", where);
	va_list args;

	va_start(args, format);
	vsnprintf(reason + length, sizeof(reason) - length, format, args);
	va_end(args);
	longjmp(abandon, FAILED);
}

static enum verdict attempt(struct kunit_suite *suite, struct kunit_case *c,
			    struct kunit *test)
{
	switch (setjmp(abandon)) {
	case FAILED:
		return FAILED;
	case SKIPPED:
		return SKIPPED;
	}
	if (suite->init)
		KUNIT_ASSERT_EQ(test, suite->init(test), 0);
	c->run_case(test);
	return PASSED;
}

static void record(enum verdict verdict)
{
	if (verdict == FAILED)
		printf("FAILED %s\n  %s\n", running, reason);
	else if (fcpy_run.verbose && verdict == SKIPPED)
		printf("skipped %s: %s\n", running, reason);
	else if (fcpy_run.verbose)
		printf("passed %s\n", running);
	fcpy_run.passed += verdict == PASSED;
	fcpy_run.failed += verdict == FAILED;
	fcpy_run.skipped += verdict == SKIPPED;
}

static void run_once(struct kunit_suite *suite, struct kunit_case *c,
		     const void *param, const char *desc)
{
	struct kunit test = { .param_value = param };

	snprintf(running, sizeof(running), "%s/%s/%s/%s", pass->name,
		 suite->name, c->name, desc);
	if (regexec(&fcpy_run.filter, running, 0, NULL, 0))
		return;
	record(attempt(suite, c, &test));
	if (suite->exit)
		suite->exit(&test);
}

static void run_case(struct kunit_suite *suite, struct kunit_case *c)
{
	char desc[KUNIT_PARAM_DESC_SIZE];
	const void *param = NULL;

	if (!c->generate_params)
		run_once(suite, c, NULL, "");
	while (c->generate_params && (param = c->generate_params(param, desc)))
		run_once(suite, c, param, desc);
}

static void run_suite(struct kunit_suite *suite)
{
	if (suite->suite_init && suite->suite_init(suite)) {
		printf("FAILED to set up %s\n", suite->name);
		fcpy_run.failed++;
		return;
	}
	for (struct kunit_case *c = suite->test_cases; c->run_case; c++)
		run_case(suite, c);
	if (suite->suite_exit)
		suite->suite_exit(suite);
}

void fcpy_run_suites(void)
{
	FCPY_SIMD_STATE(state);

	for (pass = passes; pass < passes + ARRAY_SIZE(passes); pass++) {
		fcpy_run.gate = pass->gate;
		fcpy_set_gate(pass->nested ? FCPY_GATE_WARM : pass->gate);
		if (pass->nested)
			fcpy_simd_begin(&state);
		for (struct kunit_suite **s = __start_kunit_suites; s < __stop_kunit_suites; s++)
			run_suite(*s);
		if (pass->nested)
			fcpy_simd_end(&state);
	}
}
