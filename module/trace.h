/* SPDX-License-Identifier: GPL-2.0-only */
/* What the wrappers call to trace. Without FC_TRACE, all of it is empty. */
#ifndef _FC_TRACE_H
#define _FC_TRACE_H

#include "call.h"

#ifdef FC_TRACE
/* Ask before the call: its own SIMD section would turn cold into warm. */
enum fc_gate fc_trace_gate(void);

/* Before the call. @src is NULL for a fill. */
void fc_trace_write(enum fc_routine routine, const void *dst, const void *src, size_t n);
void fc_trace_compare(enum fc_routine routine, const u8 *a, const u8 *b, size_t n);

/* @found is NULL if the call goes through all of @s. */
void fc_trace_search(enum fc_routine routine, enum fc_gate gate, const void *s, size_t n,
		     size_t needle, const void *found);
#else
static inline enum fc_gate fc_trace_gate(void)
{
	return FC_GATE_OFF;
}

static inline void fc_trace_write(enum fc_routine routine, const void *dst, const void *src,
				  size_t n)
{
}

static inline void fc_trace_compare(enum fc_routine routine, const u8 *a, const u8 *b, size_t n)
{
}

static inline void fc_trace_search(enum fc_routine routine, enum fc_gate gate, const void *s,
				   size_t n, size_t needle, const void *found)
{
}
#endif

#endif /* _FC_TRACE_H */
