// SPDX-License-Identifier: GPL-2.0-only
/* Copies: portable C cannot beat the architecture's own routine. */
#include <linux/string.h>

#include "backend.h"

void *fcpy_memmove_gpr(void *dst, const void *src, size_t n)
{
	return memmove(dst, src, n);
}

void *FCPY_ENTRY(memmove)(void *dst, const void *src, size_t n)
{
	return memmove(dst, src, n);
}

void *FCPY_ENTRY(memcpy)(void *dst, const void *src, size_t n)
{
	return dst == src ? dst : memcpy(dst, src, n);
}
