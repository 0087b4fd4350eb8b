/* SPDX-License-Identifier: GPL-2.0-only */
/* Sums up what the module's observer reports about a case's own calls. */
#ifndef _FCPY_TALLY_H
#define _FCPY_TALLY_H

#include "harness.h"

struct fcpy_tally {
	size_t sections;
	size_t section_bytes;
	size_t longest_section;
	size_t strings;
	size_t steps;
	size_t stops;
	size_t prepares;
};

/* Returns what happened since the last call, or since the suite began. */
struct fcpy_tally fcpy_tally_take(void);

int fcpy_tallied_suite_init(struct kunit_suite *suite);
void fcpy_tallied_suite_exit(struct kunit_suite *suite);

#define FCPY_TALLIED_SUITE(suite, cases) \
	FCPY_SUITE_WITH(suite, cases, fcpy_tallied_suite_init, fcpy_tallied_suite_exit)

#endif /* _FCPY_TALLY_H */
