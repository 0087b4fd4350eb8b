// SPDX-License-Identifier: GPL-2.0-only
/* What the tests may reach into. None of it is API. */

#include <linux/cache.h>
#include <linux/export.h>
#include <linux/preempt.h>
#include <linux/rcupdate.h>

#include "probe.h"
#include "tuning.h"

void (*fc_probe)(enum fc_event event, size_t n) __read_mostly;

void fc_probe_call(enum fc_event event, size_t n)
{
	void (*probe)(enum fc_event event, size_t n);

	/* An RCU read-side section that is also good in NMI */
	preempt_disable();
	probe = READ_ONCE(fc_probe);
	if (probe)
		probe(event, n);
	preempt_enable();
}

void fc_probe_set(void (*probe)(enum fc_event event, size_t n))
{
	WRITE_ONCE(fc_probe, probe);
	synchronize_rcu();
}
EXPORT_SYMBOL_GPL(fc_probe_set);

EXPORT_SYMBOL_GPL(fc_tier);
EXPORT_SYMBOL_GPL(fc_tier_names);
EXPORT_SYMBOL_GPL(fc_tier_set);
EXPORT_SYMBOL_GPL(fc_thresholds);
EXPORT_SYMBOL_GPL(fc_threshold_names);
EXPORT_SYMBOL_GPL(fc_threshold_set);
