/* SPDX-License-Identifier: GPL-2.0-only */
/* A trace of calls, read from a file. docs/tracing.md describes the two forms. */
#ifndef _FC_NATIVE_TRACE_H
#define _FC_NATIVE_TRACE_H

#include "call.h"
#include "error.h"

/* No call may touch more, since a replay allocates a few times its longest. */
#define FC_TRACE_LEN_MAX	(64UL << 20)

struct fc_trace {
	struct fc_call *calls;	/* free() it */
	size_t nr_calls;
	unsigned long lost;	/* events that the kernel says it dropped */
};

extern const char *const fc_routine_names[FC_NR_ROUTINES];
extern const char *const fc_gate_names[FC_NR_GATES];

/* On success there is at least one call, and every call can be replayed. */
int fc_trace_read(struct fc_trace *trace, const char *path, struct fc_error *error);

static inline bool fc_call_is_copy(const struct fc_call *call)
{
	return call->routine == FC_OP_MEMMOVE || call->routine == FC_OP_MEMCPY;
}

static inline bool fc_call_overlaps(const struct fc_call *call)
{
	return call->distance > -(long)call->len && call->distance < (long)call->len;
}

static inline bool fc_call_stops_early(const struct fc_call *call)
{
	return call->reach < call->len;
}

/* The bytes that must exist. Only memchr may be given more than that. */
static inline size_t fc_call_extent(const struct fc_call *call)
{
	return call->routine == FC_OP_MEMCHR && fc_call_stops_early(call) ?
	       call->reach + 1 : call->len;
}

#endif /* _FC_NATIVE_TRACE_H */
