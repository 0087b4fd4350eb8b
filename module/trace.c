// SPDX-License-Identifier: GPL-2.0-only
/* Describes a call for the trace event, giving away no address. */

#include "gate.h"
#include "trace.h"

#define CREATE_TRACE_POINTS
#include "trace_event.h"

static struct fcpy_call describe(enum fcpy_routine routine, enum fcpy_gate gate, const void *p,
				 const void *second, size_t n)
{
	return (struct fcpy_call) {
		.routine = routine,
		.gate = gate,
		.len = n,
		.reach = n,
		.align = (unsigned long)p % FCPY_CALL_ALIGN,
		.align2 = (unsigned long)second % FCPY_CALL_ALIGN,
	};
}

/*
 * Between disjoint ranges only the distance modulo a page matters to the CPU,
 * so report the least such distance at which they are still disjoint.
 */
static long distance(const void *dst, const void *src, size_t n)
{
	unsigned long up = (unsigned long)dst - (unsigned long)src;

	return up < n || -up < n ? up : n + (up - n) % FCPY_PAGE;
}

void fcpy_trace_write(enum fcpy_routine routine, const void *dst, const void *src, size_t n)
{
	struct fcpy_call call;

	if (!trace_fastcopy_call_enabled())
		return;
	call = describe(routine, fcpy_gate_now(), dst, src, n);
	if (routine != FCPY_OP_memset)
		call.distance = distance(dst, src, n);
	trace_fastcopy_call(&call);
}

void fcpy_trace_compare(enum fcpy_routine routine, const u8 *a, const u8 *b, size_t n)
{
	struct fcpy_call call;

	if (!trace_fastcopy_call_enabled())
		return;
	call = describe(routine, fcpy_gate_now(), a, b, n);
	call.reach = 0;
	while (call.reach < n && a[call.reach] == b[call.reach])
		call.reach++;
	trace_fastcopy_call(&call);
}

void fcpy_trace_search(enum fcpy_routine routine, enum fcpy_gate gate, const void *s, size_t n,
		       size_t needle, const void *found)
{
	struct fcpy_call call = describe(routine, gate, s, NULL, n);

	call.needle = needle;
	if (found)
		call.reach = found - s;
	trace_fastcopy_call(&call);
}

/* Tells fastcopy.mk that other modules should make every call. */
MODULE_INFO(traces, "y");
