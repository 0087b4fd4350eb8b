// SPDX-License-Identifier: GPL-2.0-only
/* Comparisons. A host's own memcmp() may load bytes outside the range. */
#include "backend.h"
#include "word.h"

int fcpy_memcmp_gpr(const void *a, const void *b, size_t n)
{
	size_t same = fcpy_common_prefix(a, b, n);

	if (same == n)
		return 0;
	/* Not zero, even if the bytes have changed since */
	return ((const u8 *)a)[same] < ((const u8 *)b)[same] ? -1 : 1;
}

int FCPY_ENTRY(memcmp)(const void *a, const void *b, size_t n)
{
	return fcpy_memcmp_gpr(a, b, n);
}

bool FCPY_ENTRY(equal)(const void *a, const void *b, size_t n)
{
	return !fcpy_memcmp_gpr(a, b, n);
}
