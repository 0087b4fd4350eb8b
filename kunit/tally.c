// SPDX-License-Identifier: GPL-2.0-only
/* Sums up what the module's observer reports about a case's own calls. */
#include "observe.h"
#include "tally.h"

static struct fcpy_tally tally;

static void observer(enum fcpy_event event, size_t n)
{
	if (!fcpy_host_in_test())
		return;

	switch (event) {
	case FCPY_EVENT_SECTION:
		tally.sections++;
		tally.section_bytes += n;
		tally.longest_section = max(tally.longest_section, n);
		break;
	case FCPY_EVENT_STRING:
		tally.strings++;
		break;
	case FCPY_EVENT_STEPS:
		tally.steps += n;
		tally.stops++;
		break;
	case FCPY_EVENT_PREPARE:
		tally.prepares++;
		break;
	}
}

struct fcpy_tally fcpy_tally_take(void)
{
	struct fcpy_tally taken = tally;

	tally = (struct fcpy_tally){};
	return taken;
}

int fcpy_tallied_suite_init(struct kunit_suite *suite)
{
	int err = fcpy_suite_init(suite);

	if (!err)
		fcpy_observer_set(observer);
	return err;
}

void fcpy_tallied_suite_exit(struct kunit_suite *suite)
{
	fcpy_observer_set(NULL);
	fcpy_suite_exit(suite);
}
