/* SPDX-License-Identifier: GPL-2.0-only */
/* The trace event. Its text is a file format: see docs/tracing.md. */
#undef TRACE_SYSTEM
#define TRACE_SYSTEM fastcopy

#if !defined(_FCPY_TRACE_EVENT_H) || defined(TRACE_HEADER_MULTI_READ)
#define _FCPY_TRACE_EVENT_H

#include <linux/tracepoint.h>

#include "call.h"

/* So that tools which read the binary buffer can print the names too. */
#undef FCPY_DEFINE_OP
#undef FCPY_DEFINE_GATE
#define FCPY_DEFINE_OP(type, name, ...)	TRACE_DEFINE_ENUM(FCPY_OP_##name);
#define FCPY_DEFINE_GATE(value, name)	TRACE_DEFINE_ENUM(value);
FCPY_TRACED_ROUTINES(FCPY_DEFINE_OP)
FCPY_GATES(FCPY_DEFINE_GATE)

#undef FCPY_OP_SYMBOL
#undef FCPY_GATE_SYMBOL
#define FCPY_OP_SYMBOL(type, name, ...)	{ FCPY_OP_##name, #name },
#define FCPY_GATE_SYMBOL(value, name)	{ value, name },

TRACE_EVENT(fastcopy_call,
	TP_PROTO(const struct fcpy_call *call),
	TP_ARGS(call),

	TP_STRUCT__entry(
		__field(size_t, len)
		__field(long, distance)
		__field(size_t, needle)
		__field(size_t, reach)
		__field(u8, routine)
		__field(u8, align)
		__field(u8, align2)
		__field(u8, gate)
	),

	TP_fast_assign(
		__entry->len = call->len;
		__entry->distance = call->distance;
		__entry->needle = call->needle;
		__entry->reach = call->reach;
		__entry->routine = call->routine;
		__entry->align = call->align;
		__entry->align2 = call->align2;
		__entry->gate = call->gate;
	),

	TP_printk("%s len=%zu align=%u align2=%u distance=%ld needle=%zu reach=%zu gate=%s",
		  __print_symbolic(__entry->routine, FCPY_TRACED_ROUTINES(FCPY_OP_SYMBOL) { -1, NULL }),
		  __entry->len, __entry->align, __entry->align2, __entry->distance,
		  __entry->needle, __entry->reach,
		  __print_symbolic(__entry->gate, FCPY_GATES(FCPY_GATE_SYMBOL) { -1, NULL }))
);

#endif /* _FCPY_TRACE_EVENT_H */

#undef TRACE_INCLUDE_PATH
#define TRACE_INCLUDE_PATH .
#define TRACE_INCLUDE_FILE trace_event
#include <trace/define_trace.h>
