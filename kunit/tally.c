// SPDX-License-Identifier: GPL-2.0-only
/* Sums up what the module's probe reports about a case's own calls. */
#include "probe.h"
#include "tally.h"

static struct fc_tally tally;

static void probe(enum fc_event event, size_t n)
{
	if (!fc_host_in_test())
		return;

	switch (event) {
	case FC_EVENT_SECTION:
		tally.sections++;
		tally.section_bytes += n;
		tally.longest_section = max(tally.longest_section, n);
		break;
	case FC_EVENT_STRING:
		tally.strings++;
		break;
	case FC_EVENT_STEPS:
		tally.steps += n;
		break;
	case FC_EVENT_PREPARE:
		tally.prepares++;
		break;
	}
}

struct fc_tally fc_tally_take(void)
{
	struct fc_tally taken = tally;

	tally = (struct fc_tally){};
	return taken;
}

int fc_tallied_suite_init(struct kunit_suite *suite)
{
	int err = fc_suite_init(suite);

	if (!err)
		fc_probe_set(probe);
	return err;
}

void fc_tallied_suite_exit(struct kunit_suite *suite)
{
	fc_probe_set(NULL);
	fc_suite_exit(suite);
}
