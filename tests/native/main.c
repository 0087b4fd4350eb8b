// SPDX-License-Identifier: GPL-2.0-only
/* fastcopy-test: the KUnit suites, and a few more, as an ordinary program. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "runner.h"
#include "tuning.h"

#define SCALE_DEFAULT	16
#define SCALE_MAX	1024

static void refuse(void)
{
	fprintf(stderr,
		"usage: fastcopy-test [-v] [-s SCALE] [REGEX]\n"
		"  -v        name each case\n"
		"  -s SCALE  effort, 1 to %d (default %d; a kernel runs at 1)\n"
		"  REGEX     picks cases by name: GATE/SUITE/CASE/TIER/THRESHOLDS\n",
		SCALE_MAX, SCALE_DEFAULT);
	exit(2);
}

static unsigned int parse_scale(const char *text)
{
	char *end;
	unsigned long scale = strtoul(text, &end, 10);

	if (*end || scale < 1 || scale > SCALE_MAX)
		refuse();
	return scale;
}

static void parse_arguments(int argc, char **argv)
{
	int option;

	fcpy_run.scale = SCALE_DEFAULT;
	while ((option = getopt(argc, argv, "vs:")) != -1) {
		if (option == 'v')
			fcpy_run.verbose = true;
		else if (option == 's')
			fcpy_run.scale = parse_scale(optarg);
		else
			refuse();
	}
	if (argc > optind + 1 ||
	    regcomp(&fcpy_run.filter, argv[optind] ?: "", REG_EXTENDED | REG_NOSUB))
		refuse();
}

/* The fault may have left a SIMD section open, so no further case can run. */
static void report_crash(int signal, siginfo_t *info, void *context)
{
	const ucontext_t *state = context;
#ifdef __x86_64__
	void *code = (void *)state->uc_mcontext.gregs[REG_RIP];
#elif defined(__powerpc__)
	void *code = (void *)state->uc_mcontext.regs->nip;
#else
	void *code = (void *)state->uc_mcontext.pc;
#endif

	dprintf(STDOUT_FILENO, "FAILED %s\n  %s at %p, on address %p\n", fcpy_running(),
		strsignal(signal), code, info->si_addr);
	_exit(EXIT_FAILURE);
}

/* timeout(1) sends this signal. */
static void report_timeout(int signal)
{
	dprintf(STDOUT_FILENO, "FAILED %s\n  timed out in this case\n", fcpy_running());
	_exit(EXIT_FAILURE);
}

static void catch_crashes(void)
{
	static const int signals[] = { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP };
	struct sigaction action = { .sa_sigaction = report_crash, .sa_flags = SA_SIGINFO };

	for (size_t i = 0; i < ARRAY_SIZE(signals); i++)
		sigaction(signals[i], &action, NULL);
}

static void print_totals(void)
{
	printf("passed %u, failed %u, skipped %u; tiers", fcpy_run.passed, fcpy_run.failed,
	       fcpy_run.skipped);
	for (enum fcpy_tier tier = 0; tier < FCPY_NR_TIERS; tier++)
		if (!fcpy_tier_set(tier))
			printf(" %s", fcpy_tier_names[tier]);
	printf("\n");
}

int main(int argc, char **argv)
{
	parse_arguments(argc, argv);
	setlinebuf(stdout);
	catch_crashes();
	signal(SIGTERM, report_timeout);
	fcpy_run_suites();
	print_totals();
	if (!fcpy_run.passed && !fcpy_run.failed)
		fprintf(stderr, "fastcopy-test: no case ran\n");
	return fcpy_run.passed && !fcpy_run.failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
