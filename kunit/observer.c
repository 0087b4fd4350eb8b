// SPDX-License-Identifier: GPL-2.0-only
/* The hook through which the tests watch their copy of the core. */

#include <linux/cache.h>
#include <linux/preempt.h>
#include <linux/rcupdate.h>

#include "observe.h"

unsigned long fcpy_paths[FCPY_NR_PATHS];
void (*fcpy_observer)(enum fcpy_event event, size_t n) __read_mostly;

void fcpy_observer_call(enum fcpy_event event, size_t n)
{
	void (*observer)(enum fcpy_event event, size_t n);

	/* An RCU read-side section that is also good in NMI */
	preempt_disable();
	observer = READ_ONCE(fcpy_observer);
	if (observer)
		observer(event, n);
	preempt_enable();
}

void fcpy_observer_set(void (*observer)(enum fcpy_event event, size_t n))
{
	WRITE_ONCE(fcpy_observer, observer);
	synchronize_rcu();
}
