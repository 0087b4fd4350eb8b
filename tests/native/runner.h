/* SPDX-License-Identifier: GPL-2.0-only */
/* Runs KUnit suites in user space. */
#ifndef _FCPY_RUNNER_H
#define _FCPY_RUNNER_H

#include <kunit/test.h>
#include <regex.h>

#include "host.h"

struct fcpy_run {
	/* Picks cases by their full name, as in warm/fastcopy_copy/memmove_close/avx2/default */
	regex_t filter;
	bool verbose;
	unsigned int scale;
	enum fcpy_gate gate;
	unsigned int passed, failed, skipped;
};

extern struct fcpy_run fcpy_run;

/* Runs the chosen cases of every suite in each state of the gate. */
void fcpy_run_suites(void);

/* The case in progress, for the report of a crash. */
const char *fcpy_running(void);

#endif /* _FCPY_RUNNER_H */
