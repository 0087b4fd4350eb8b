/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Lets a test see which path a call took. Not API: it exists only with
 * FCPY_TEST_HOOKS, which only the tests' own copies of the core are built with.
 */
#ifndef _FCPY_OBSERVE_H
#define _FCPY_OBSERVE_H

#include <linux/compiler.h>
#include <linux/types.h>

#include "paths.h"

enum fcpy_event {
	FCPY_EVENT_SECTION,	/* a SIMD section, still open, did @n bytes of work */
	FCPY_EVENT_STEPS,	/* a substring search looked at @n bytes */
	FCPY_EVENT_PREPARE,	/* it factorised a needle of @n bytes */
	FCPY_EVENT_YIELD,	/* the making of a set let other tasks run */
};

#ifdef FCPY_TEST_HOOKS
extern void (*fcpy_observer)(enum fcpy_event event, size_t n);

/*
 * @observer runs in the context of every caller, with preemption off. Once
 * fcpy_observer_set() returns, which may sleep, the previous observer is not running.
 */
void fcpy_observer_set(void (*observer)(enum fcpy_event event, size_t n));
void fcpy_observer_call(enum fcpy_event event, size_t n);

static inline void fcpy_count_path(unsigned int path)
{
	fcpy_paths[path]++;
}

static inline void fcpy_note(enum fcpy_event event, size_t n)
{
	if (unlikely(READ_ONCE(fcpy_observer)))
		fcpy_observer_call(event, n);
}
#else
static inline void fcpy_count_path(unsigned int path)
{
}

static inline void fcpy_note(enum fcpy_event event, size_t n)
{
}
#endif

#endif /* _FCPY_OBSERVE_H */
