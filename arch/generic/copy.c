// SPDX-License-Identifier: GPL-2.0-only
/*
 * C in place of the assembly, for KMSAN and tag-based KASAN. They must follow
 * every access, and do so in the kernel's own routines.
 */

#include <linux/string.h>

#include "routines.h"

#define DEFINE_BOTH(type, name, params, ...)				\
type fc_##name##_gpr params						\
{									\
	return name(__VA_ARGS__);					\
}									\
									\
type fc_raw_##name params						\
{									\
	return name(__VA_ARGS__);					\
}

DEFINE_BOTH(void *, memmove, (void *dst, const void *src, size_t n), dst, src, n)
DEFINE_BOTH(void *, memset, (void *dst, int c, size_t n), dst, c, n)
DEFINE_BOTH(int, memcmp, (const void *a, const void *b, size_t n), a, b, n)
DEFINE_BOTH(void *, memchr_inv, (const void *s, int c, size_t n), s, c, n)

/* arm64's own memchr() loads words, and so reads past a match. */
void *fc_memchr_gpr(const void *s, int c, size_t n)
{
	for (const u8 *p = s; n; p++, n--)
		if (*p == (u8)c)
			return (void *)p;
	return NULL;
}

void *fc_raw_memchr(const void *s, int c, size_t n)
{
	return fc_memchr_gpr(s, c, n);
}

void *fc_raw_memcpy(void *dst, const void *src, size_t n)
{
	return memmove(dst, src, n);
}

bool fc_raw_equal(const void *a, const void *b, size_t n)
{
	return !memcmp(a, b, n);
}

#define DEFINE_SWAP(bits)						\
void fc_swap##bits##_gpr(void *dst, const void *src, size_t n)		\
{									\
	for (size_t i = 0; i < n; i += (bits) / 8)			\
		fastcopy_put_be##bits(fastcopy_get_le##bits(src + i), dst + i); \
}

DEFINE_SWAP(16)
DEFINE_SWAP(32)
DEFINE_SWAP(64)
