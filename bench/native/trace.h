/* SPDX-License-Identifier: GPL-2.0-only */
/* A trace of calls, read from a file. docs/tracing.md describes the two forms. */
#ifndef _FCPY_NATIVE_TRACE_H
#define _FCPY_NATIVE_TRACE_H

#include "call.h"
#include "host.h"

/* No call may touch more, since a replay allocates a few times its longest. */
#define FCPY_TRACE_LEN_MAX	(64UL << 20)

struct fcpy_trace {
	struct fcpy_call *calls;	/* free() it */
	size_t nr_calls;
	unsigned long lost;	/* events that the kernel says it dropped */
};

extern const char *const fcpy_routine_names[FCPY_NR_ROUTINES];

/* Exits unless there is at least one call, and every call can be replayed. */
struct fcpy_trace fcpy_trace_read(const char *path);

static inline bool fcpy_call_is_copy(const struct fcpy_call *call)
{
	return call->routine == FCPY_OP_memmove || call->routine == FCPY_OP_memcpy;
}

static inline bool fcpy_call_overlaps(const struct fcpy_call *call)
{
	return call->distance > -(long)call->len && call->distance < (long)call->len;
}

static inline bool fcpy_call_stops_early(const struct fcpy_call *call)
{
	return call->reach < call->len;
}

/* The bytes that must exist. Only memchr may be given more than that. */
static inline size_t fcpy_call_extent(const struct fcpy_call *call)
{
	return call->routine == FCPY_OP_memchr && fcpy_call_stops_early(call) ?
	       call->reach + 1 : call->len;
}

#endif /* _FCPY_NATIVE_TRACE_H */
