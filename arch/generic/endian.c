// SPDX-License-Identifier: GPL-2.0-only
/* The put and get helpers as functions. */
#include "backend.h"

#define DEFINE_PUT_GET(order, bits, type)				\
void FCPY_ENTRY(put_##order##bits)(type val, void *p)			\
{									\
	fastcopy_put_##order##bits(val, p);				\
}									\
									\
type FCPY_ENTRY(get_##order##bits)(const void *p)			\
{									\
	return fastcopy_get_##order##bits(p);				\
}

DEFINE_PUT_GET(le, 16, u16)
DEFINE_PUT_GET(le, 32, u32)
DEFINE_PUT_GET(le, 64, u64)
DEFINE_PUT_GET(be, 16, u16)
DEFINE_PUT_GET(be, 32, u32)
DEFINE_PUT_GET(be, 64, u64)
