/* SPDX-License-Identifier: GPL-2.0-only */
/* The one way to prefetch from C. */
#ifndef _FCPY_PREFETCH_H
#define _FCPY_PREFETCH_H

#include <fastcopy/types.h>

/*
 * Any address will do: a prefetch never faults. On x86-64 without SSE, as a kernel is
 * built, Clang compiles the builtin, and so the kernel's prefetch(), to nothing.
 */
static __always_inline void fcpy_prefetch(const void *p)
{
#ifdef __x86_64__
	asm volatile("prefetcht0 %0" : : "m" (*(const char *)p));
#else
	__builtin_prefetch(p);
#endif
}

#endif /* _FCPY_PREFETCH_H */
