// SPDX-License-Identifier: GPL-2.0-only
/* fastcopy-test: the KUnit suites, and a few more, as an ordinary program. */
#include <regex.h>
#include <setjmp.h>
#include <signal.h>
#include <unistd.h>

#include "fpu.h"
#include "harness.h"
#include "simd.h"

#define SCALE_DEFAULT	16
#define SCALE_MAX	1024

enum verdict { PASSED, FAILED, SKIPPED, NR_VERDICTS };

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

enum fcpy_gate fcpy_host_gate;
unsigned int fcpy_host_scale;

/* Picks cases by their full name, as in warm/fastcopy_copy/memmove_close/avx2/default */
static regex_t filter;
static unsigned long scale = SCALE_DEFAULT;
static bool verbose;

static const struct pass *pass;
static unsigned int totals[NR_VERDICTS];
static char running[256], reason[512];
static jmp_buf abandon;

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
	KUNIT_ASSERT_EQ(test, suite->init(test), 0);
	c->run_case(test);
	return PASSED;
}

static void run_once(struct kunit_suite *suite, struct kunit_case *c,
		     const void *param, const char *desc)
{
	struct kunit test = { .param_value = param };
	enum verdict verdict;

	snprintf(running, sizeof(running), "%s/%s/%s/%s", pass->name, suite->name, c->name, desc);
	if (regexec(&filter, running, 0, NULL, 0))
		return;
	verdict = attempt(suite, c, &test);
	totals[verdict]++;
	if (verdict == FAILED)
		printf("FAILED %s\n  %s\n", running, reason);
	else if (verbose && verdict == SKIPPED)
		printf("skipped %s: %s\n", running, reason);
	else if (verbose)
		printf("passed %s\n", running);
	suite->exit(&test);
}

static void run_suite(struct kunit_suite *suite)
{
	char desc[KUNIT_PARAM_DESC_SIZE];

	if (suite->suite_init(suite)) {
		printf("FAILED to set up %s\n", suite->name);
		totals[FAILED]++;
		return;
	}
	for (struct kunit_case *c = suite->test_cases; c->run_case; c++) {
		const void *param = NULL;

		if (!c->generate_params)
			run_once(suite, c, NULL, "");
		while (c->generate_params && (param = c->generate_params(param, desc)))
			run_once(suite, c, param, desc);
	}
	if (suite->suite_exit)
		suite->suite_exit(suite);
}

static void run_pass(void)
{
	struct fcpy_simd_state state;

	/* The other states reach no body that warm does not: only the choice differs. */
	fcpy_host_scale = pass->gate == FCPY_GATE_WARM ? scale : 1;
	fcpy_host_gate = pass->gate;
	fcpy_set_gate(pass->nested ? FCPY_GATE_WARM : pass->gate);
	if (pass->nested)
		fcpy_simd_begin(&state);
	for (struct kunit_suite **s = __start_kunit_suites; s < __stop_kunit_suites; s++)
		run_suite(*s);
	if (pass->nested)
		fcpy_simd_end(&state);
}

/* A fault may have left a SIMD section open, so no further case can run. */
static void report_signal(int signal, siginfo_t *info, void *context)
{
	const ucontext_t *state = context;
#ifdef __x86_64__
	void *code = (void *)state->uc_mcontext.gregs[REG_RIP];
#elif defined(__powerpc__)
	void *code = (void *)state->uc_mcontext.regs->nip;
#else
	void *code = (void *)state->uc_mcontext.pc;
#endif

	/* timeout(1) sends this one. */
	if (signal == SIGTERM)
		dprintf(STDOUT_FILENO, "FAILED %s\n  timed out in this case\n", running);
	else
		dprintf(STDOUT_FILENO, "FAILED %s\n  %s at %p, on address %p\n", running,
			strsignal(signal), code, info->si_addr);
	_exit(EXIT_FAILURE);
}

static bool parse_arguments(int argc, char **argv)
{
	char *end = "";
	int option;

	while ((option = getopt(argc, argv, "vs:")) != -1) {
		if (option == 'v')
			verbose = true;
		if (option == 's')
			scale = strtoul(optarg, &end, 10);
		if (option == '?' || *end || scale < 1 || scale > SCALE_MAX)
			return false;
	}
	return argc <= optind + 1 && !regcomp(&filter, argv[optind] ?: "", REG_EXTENDED | REG_NOSUB);
}

int main(int argc, char **argv)
{
	static const int signals[] = { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGTERM };
	struct sigaction action = { .sa_sigaction = report_signal, .sa_flags = SA_SIGINFO };

	if (!parse_arguments(argc, argv)) {
		fprintf(stderr,
			"usage: fastcopy-test [-v] [-s SCALE] [REGEX]\n"
			"  -v        name each case\n"
			"  -s SCALE  effort, 1 to %d (default %d; a kernel runs at 1)\n"
			"  REGEX     picks cases by name: GATE/SUITE/CASE/TIER/THRESHOLDS\n",
			SCALE_MAX, SCALE_DEFAULT);
		return 2;
	}
	setlinebuf(stdout);
	for (size_t i = 0; i < ARRAY_SIZE(signals); i++)
		sigaction(signals[i], &action, NULL);
	for (pass = passes; pass < passes + ARRAY_SIZE(passes); pass++)
		run_pass();

	printf("passed %u, failed %u, skipped %u; tiers", totals[PASSED], totals[FAILED],
	       totals[SKIPPED]);
	for (enum fcpy_tier tier = 0; tier < FCPY_NR_TIERS; tier++)
		if (!fcpy_tier_set(tier))
			printf(" %s", fcpy_tier_names[tier]);
	printf("\n");
	if (!totals[PASSED] && !totals[FAILED])
		fprintf(stderr, "fastcopy-test: no case ran\n");
	return totals[PASSED] && !totals[FAILED] ? EXIT_SUCCESS : EXIT_FAILURE;
}
