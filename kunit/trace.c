// SPDX-License-Identifier: GPL-2.0-only
/* Sums up what the module's probe reports about a case's own calls. */
#include "probe.h"
#include "trace.h"

static struct fc_trace trace;

static void probe(enum fc_event event, size_t n)
{
	if (!fc_host_in_test())
		return;

	switch (event) {
	case FC_EVENT_SECTION:
		trace.sections++;
		trace.section_bytes += n;
		trace.longest_section = max(trace.longest_section, n);
		break;
	case FC_EVENT_STRING:
		trace.strings++;
		break;
	case FC_EVENT_STEPS:
		trace.steps += n;
		break;
	case FC_EVENT_PREPARE:
		trace.prepares++;
		break;
	}
}

struct fc_trace fc_trace_take(void)
{
	struct fc_trace taken = trace;

	trace = (struct fc_trace){};
	return taken;
}

int fc_traced_suite_init(struct kunit_suite *suite)
{
	int err = fc_suite_init(suite);

	if (!err)
		fc_probe_set(probe);
	return err;
}

void fc_traced_suite_exit(struct kunit_suite *suite)
{
	fc_probe_set(NULL);
	fc_suite_exit(suite);
}
