// SPDX-License-Identifier: GPL-2.0-only
/* Fills: portable C cannot beat the architecture's own routine. */
#include <linux/string.h>

#include "backend.h"

void *fcpy_memset_gpr(void *dst, int c, size_t n)
{
	return memset(dst, (u8)c, n);
}

void *FCPY_ENTRY(memset)(void *dst, int c, size_t n)
{
	return memset(dst, (u8)c, n);
}
