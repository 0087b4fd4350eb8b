/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The CPU's own copy and fill instructions (FEAT_MOPS), through the kernel's
 * routines: a kernel that has no such routines cannot handle the exception
 * that the instructions raise when they are resumed on another kind of core.
 */
#ifndef _FCPY_STRING_OP_H
#define _FCPY_STRING_OP_H

#include <linux/string.h>
#include <linux/types.h>

#include "compat.h"

/* The entries leave them to the long path. */
#define FCPY_ENTRY_RUNS_STRING	0

/* The same contracts as the public routines. */
static __always_inline void *fcpy_memmove_string(void *dst, const void *src,
						 size_t n)
{
	return __memmove(dst, src, n);
}

static __always_inline void *fcpy_memset_string(void *dst, int c, size_t n)
{
	return __memset(dst, c, n);
}

/* Whether fcpy_memmove_string() is right for this move: any overlap is. */
static __always_inline bool fcpy_string_can_move(const void *dst, const void *src,
						 size_t n)
{
	return FCPY_KERNEL_HAS_MOPS;
}

#endif /* _FCPY_STRING_OP_H */
