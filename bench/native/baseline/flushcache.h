/* SPDX-License-Identifier: GPL-2.0-only */
/* What the source of x86's __memcpy_flushcache() needs beside prelude.h. */
#define ALIGN(x, power)			(((x) + (power) - 1) & -(power))
#define IS_ALIGNED(x, power)		((x) % (power) == 0)
#define min_t(type, a, b)		((type)(a) < (type)(b) ? (type)(a) : (type)(b))
#define clean_cache_range(start, size)	((void)0)

void *memcpy(void *dst, const void *src, size_t n);
