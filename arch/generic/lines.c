// SPDX-License-Identifier: GPL-2.0-only
/* Portable C cannot bypass the cache, so this stores in the ordinary way. */
#include "backend.h"

void fcpy_fill_lines_gpr(void *dst, int c, size_t n)
{
	FCPY_ENTRY(memset)(dst, c, n);
}
