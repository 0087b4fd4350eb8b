/* SPDX-License-Identifier: GPL-2.0-only */
/* What goes with the non-temporal stores of lines.S. */
#ifndef _FCPY_LINES_H
#define _FCPY_LINES_H

#include <asm/cpufeature.h>

#include "compat.h"
#include "config.h"

/* They are weakly ordered, and smp_wmb() alone would not order them. */
static __always_inline void fcpy_lines_fence(void)
{
	asm volatile("sfence" : : : "memory");
}

/* Whether fcpy_zero_lines() may be called */
static __always_inline bool fcpy_can_zero_lines(void)
{
	return boot_cpu_has(X86_FEATURE_CLZERO);
}

/* As fcpy_fill_lines_gpr() with zero, but as fast as vectors */
static __always_inline void fcpy_zero_lines(void *dst, size_t n)
{
	for (void *line = dst; line < dst + n; line += FCPY_LINE)
		asm volatile("clzero" : : "a" (line) : "memory");
}

#endif /* _FCPY_LINES_H */
