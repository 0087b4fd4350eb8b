/* SPDX-License-Identifier: GPL-2.0-only */
/* The CPU's own copy and fill instructions: rep movsb and rep stosb. */
#ifndef _FCPY_STRING_OP_H
#define _FCPY_STRING_OP_H

#include <linux/compiler.h>
#include <linux/types.h>

/* The entries run them, without going through the long path. */
#define FCPY_ENTRY_RUNS_STRING	1

/* Only runs forward. */
static __always_inline void *fcpy_memmove_string(void *dst, const void *src,
						 size_t n)
{
	void *to = dst;

	asm volatile("rep movsb" : "+D" (to), "+S" (src), "+c" (n) : : "memory");
	return dst;
}

static __always_inline void *fcpy_memset_string(void *dst, int c, size_t n)
{
	void *to = dst;

	asm volatile("rep stosb" : "+D" (to), "+c" (n) : "a" (c) : "memory");
	return dst;
}

/* Whether fcpy_memmove_string() is right for this move */
static __always_inline bool fcpy_string_can_move(const void *dst, const void *src,
						 size_t n)
{
	return likely((uintptr_t)dst - (uintptr_t)src >= n);
}

#endif /* _FCPY_STRING_OP_H */
