/* SPDX-License-Identifier: GPL-2.0-only */
/* Sums up what the module's probe reports about a case's own calls. */
#ifndef _FC_TALLY_H
#define _FC_TALLY_H

#include "harness.h"

struct fc_tally {
	size_t sections;
	size_t section_bytes;
	size_t longest_section;
	size_t strings;
	size_t steps;
	size_t prepares;
};

/* Returns what happened since the last call, or since the suite began. */
struct fc_tally fc_tally_take(void);

int fc_tallied_suite_init(struct kunit_suite *suite);
void fc_tallied_suite_exit(struct kunit_suite *suite);

#define FC_TALLIED_SUITE(suite, cases) \
	FC_SUITE_WITH(suite, cases, fc_tallied_suite_init, fc_tallied_suite_exit)

#endif /* _FC_TALLY_H */
