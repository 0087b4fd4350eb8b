// SPDX-License-Identifier: GPL-2.0-only
/* Sums up what the module's observer reports about a case's own calls. */
#include "observe.h"
#include "tally.h"

struct fcpy_tally fcpy_tally;

static void observer(enum fcpy_event event, size_t n)
{
	switch (event) {
	case FCPY_EVENT_SECTION:
		fcpy_tally.sections++;
		fcpy_tally.section_bytes += n;
		fcpy_tally.longest_section = max(fcpy_tally.longest_section, n);
		break;
	case FCPY_EVENT_STEPS:
		fcpy_tally.steps += n;
		fcpy_tally.stops++;
		fcpy_tally.most_between_yields = max(fcpy_tally.most_between_yields,
						     fcpy_tally.steps - fcpy_tally.steps_at_yield);
		break;
	case FCPY_EVENT_YIELD:
		fcpy_tally.steps_at_yield = fcpy_tally.steps;
		break;
	case FCPY_EVENT_PREPARE:
		fcpy_tally.prepares++;
		break;
	}
}

int fcpy_tally_start(struct kunit_suite *suite)
{
	int err = fcpy_suite_init(suite);

	fcpy_observer_set(observer);
	return err;
}
