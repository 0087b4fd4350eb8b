// SPDX-License-Identifier: GPL-2.0-only
/* Byte-swapping copies, an element at a time. */
#include "backend.h"

#define DEFINE_SWAP(bits)						\
void fcpy_swap##bits##_gpr(void *dst, const void *src, size_t n)	\
{									\
	for (size_t i = 0; i < n; i += (bits) / 8)			\
		fastcopy_put_be##bits(fastcopy_get_le##bits(src + i), dst + i); \
}

DEFINE_SWAP(16)
DEFINE_SWAP(32)
DEFINE_SWAP(64)
