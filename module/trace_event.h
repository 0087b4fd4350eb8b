/* SPDX-License-Identifier: GPL-2.0-only */
/* The trace event. Its text is a file format: see docs/tracing.md. */
#undef TRACE_SYSTEM
#define TRACE_SYSTEM fastcopy

#if !defined(_FC_TRACE_EVENT_H) || defined(TRACE_HEADER_MULTI_READ)
#define _FC_TRACE_EVENT_H

#include <linux/tracepoint.h>

#include "call.h"

/* So that tools which read the binary buffer can print the names too. */
TRACE_DEFINE_ENUM(FC_OP_MEMMOVE);
TRACE_DEFINE_ENUM(FC_OP_MEMCPY);
TRACE_DEFINE_ENUM(FC_OP_MEMSET);
TRACE_DEFINE_ENUM(FC_OP_MEMCMP);
TRACE_DEFINE_ENUM(FC_OP_EQUAL);
TRACE_DEFINE_ENUM(FC_OP_COMPARE);
TRACE_DEFINE_ENUM(FC_OP_MEMCHR);
TRACE_DEFINE_ENUM(FC_OP_MEMCHR_INV);
TRACE_DEFINE_ENUM(FC_OP_COUNT_BYTE);
TRACE_DEFINE_ENUM(FC_OP_MEMMEM);
TRACE_DEFINE_ENUM(FC_OP_MEMRUNE);
TRACE_DEFINE_ENUM(FC_OP_COUNT);
TRACE_DEFINE_ENUM(FC_GATE_WARM);
TRACE_DEFINE_ENUM(FC_GATE_COLD);
TRACE_DEFINE_ENUM(FC_GATE_OFF);

#undef FC_SYMBOL
#define FC_SYMBOL(value, name)		{ value, name },

TRACE_EVENT(fastcopy_call,
	TP_PROTO(const struct fc_call *call),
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
		  __print_symbolic(__entry->routine, FC_ROUTINES(FC_SYMBOL) { -1, NULL }),
		  __entry->len, __entry->align, __entry->align2, __entry->distance,
		  __entry->needle, __entry->reach,
		  __print_symbolic(__entry->gate, FC_GATES(FC_SYMBOL) { -1, NULL }))
);

#endif /* _FC_TRACE_EVENT_H */

#undef TRACE_INCLUDE_PATH
#define TRACE_INCLUDE_PATH .
#define TRACE_INCLUDE_FILE trace_event
#include <trace/define_trace.h>
