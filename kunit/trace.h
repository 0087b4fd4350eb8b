/* SPDX-License-Identifier: GPL-2.0-only */
/* Sums up what the module's probe reports about a case's own calls. */
#ifndef _FC_TRACE_H
#define _FC_TRACE_H

#include "harness.h"

struct fc_trace {
	size_t sections;
	size_t section_bytes;
	size_t longest_section;
	size_t strings;
	size_t steps;
	size_t prepares;
};

/* Returns what happened since the last call, or since the suite began. */
struct fc_trace fc_trace_take(void);

int fc_traced_suite_init(struct kunit_suite *suite);
void fc_traced_suite_exit(struct kunit_suite *suite);

#define FC_TRACED_SUITE(suite, cases) \
	FC_SUITE_WITH(suite, cases, fc_traced_suite_init, fc_traced_suite_exit)

#endif /* _FC_TRACE_H */
