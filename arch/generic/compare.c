// SPDX-License-Identifier: GPL-2.0-only
/* Comparisons, through the kernel's routine. */
#include <linux/string.h>

#include "backend.h"

int fcpy_memcmp_gpr(const void *a, const void *b, size_t n)
{
	return memcmp(a, b, n);
}

int FCPY_ENTRY(memcmp)(const void *a, const void *b, size_t n)
{
	return memcmp(a, b, n);
}

bool FCPY_ENTRY(equal)(const void *a, const void *b, size_t n)
{
	return !memcmp(a, b, n);
}
