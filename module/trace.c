// SPDX-License-Identifier: GPL-2.0-only
/* Describes a call for the trace event, giving away no address. */

#include "gate.h"
#include "trace.h"

#define CREATE_TRACE_POINTS
#include "trace_event.h"

enum fc_gate fc_trace_gate(void)
{
	if (!fc_simd_usable())
		return FC_GATE_OFF;
	return fc_simd_warm() ? FC_GATE_WARM : FC_GATE_COLD;
}

static struct fc_call describe(enum fc_routine routine, enum fc_gate gate, const void *p,
			       const void *second, size_t n)
{
	return (struct fc_call) {
		.routine = routine,
		.gate = gate,
		.len = n,
		.reach = n,
		.align = (unsigned long)p % FC_CALL_ALIGN,
		.align2 = (unsigned long)second % FC_CALL_ALIGN,
	};
}

/*
 * Between disjoint ranges only the distance modulo a page matters to the CPU,
 * so report the least such distance at which they are still disjoint.
 */
static long distance(const void *dst, const void *src, size_t n)
{
	unsigned long up = (unsigned long)dst - (unsigned long)src;

	return up < n || -up < n ? up : n + (up - n) % FC_PAGE;
}

void fc_trace_write(enum fc_routine routine, const void *dst, const void *src, size_t n)
{
	struct fc_call call;

	if (!trace_fastcopy_call_enabled())
		return;
	call = describe(routine, fc_trace_gate(), dst, src, n);
	if (routine != FC_OP_MEMSET)
		call.distance = distance(dst, src, n);
	trace_fastcopy_call(&call);
}

void fc_trace_compare(enum fc_routine routine, const u8 *a, const u8 *b, size_t n)
{
	struct fc_call call;

	if (!trace_fastcopy_call_enabled())
		return;
	call = describe(routine, fc_trace_gate(), a, b, n);
	call.reach = 0;
	while (call.reach < n && a[call.reach] == b[call.reach])
		call.reach++;
	trace_fastcopy_call(&call);
}

void fc_trace_search(enum fc_routine routine, enum fc_gate gate, const void *s, size_t n,
		     size_t needle, const void *found)
{
	struct fc_call call = describe(routine, gate, s, NULL, n);

	call.needle = needle;
	if (found)
		call.reach = found - s;
	trace_fastcopy_call(&call);
}
