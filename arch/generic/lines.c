// SPDX-License-Identifier: GPL-2.0-only
/* Portable C cannot pass the cache by, so these store in the ordinary way. */
#include "backend.h"

void fcpy_copy_lines_gpr(void *dst, const void *src, size_t n)
{
	FCPY_ENTRY(memcpy)(dst, src, n);
}

void fcpy_fill_lines_gpr(void *dst, int c, size_t n)
{
	FCPY_ENTRY(memset)(dst, c, n);
}
