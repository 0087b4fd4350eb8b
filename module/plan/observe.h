/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Lets a test see which path a call took. Not API: it exists only with
 * FC_TEST_HOOKS, which is set for a kernel with KUnit and for the native tests.
 */
#ifndef _FC_PROBE_H
#define _FC_PROBE_H

#include <linux/compiler.h>
#include <linux/types.h>

enum fc_event {
	FC_EVENT_SECTION,	/* a SIMD section, still open, covered @n bytes */
	FC_EVENT_STRING,	/* the string instruction gets @n bytes */
	FC_EVENT_STEPS,		/* a substring search looked at @n bytes */
	FC_EVENT_PREPARE,	/* it factorised a needle of @n bytes */
};

#ifdef FC_TEST_HOOKS
extern void (*fc_probe)(enum fc_event event, size_t n);

/*
 * @probe runs in the context of every caller, with preemption off. Once
 * fc_probe_set() returns, which may sleep, the previous probe is not running.
 */
void fc_probe_set(void (*probe)(enum fc_event event, size_t n));
void fc_probe_call(enum fc_event event, size_t n);

static inline void fc_note(enum fc_event event, size_t n)
{
	if (unlikely(READ_ONCE(fc_probe)))
		fc_probe_call(event, n);
}
#else
static inline void fc_note(enum fc_event event, size_t n)
{
}
#endif

#endif /* _FC_PROBE_H */
