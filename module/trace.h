/* SPDX-License-Identifier: GPL-2.0-only */
/* What the wrappers call to trace. Without FCPY_TRACE, all of it is empty. */
#ifndef _FCPY_TRACE_H
#define _FCPY_TRACE_H

#include "call.h"
#include "gate.h"

#ifdef FCPY_TRACE
/* Ask before the call: its own SIMD section would turn cold into warm. */
#define fcpy_trace_gate()	fcpy_gate_now()

/* Before the call. @src is NULL for a fill. */
void fcpy_trace_write(enum fcpy_routine routine, const void *dst, const void *src, size_t n);
void fcpy_trace_compare(enum fcpy_routine routine, const u8 *a, const u8 *b, size_t n);

/* @found is NULL if the call goes through all of @s. */
void fcpy_trace_search(enum fcpy_routine routine, enum fcpy_gate gate, const void *s, size_t n,
		       size_t needle, const void *found);
#else
#define fcpy_trace_gate()	FCPY_GATE_OFF

static inline void fcpy_trace_write(enum fcpy_routine routine, const void *dst, const void *src,
				    size_t n)
{
}

static inline void fcpy_trace_compare(enum fcpy_routine routine, const u8 *a, const u8 *b, size_t n)
{
}

static inline void fcpy_trace_search(enum fcpy_routine routine, enum fcpy_gate gate, const void *s,
				     size_t n, size_t needle, const void *found)
{
}
#endif

#endif /* _FCPY_TRACE_H */
