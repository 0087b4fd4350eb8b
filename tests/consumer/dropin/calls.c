// SPDX-License-Identifier: GPL-2.0-only
/* Every kind of call that the drop-in must redirect. */
#include <linux/string.h>

#include "dropin.h"

void *call_memcpy(void *dst, const void *src, size_t n)
{
	return memcpy(dst, src, n);
}

void *call_memmove(void *dst, const void *src, size_t n)
{
	return memmove(dst, src, n);
}

void *call_memset(void *dst, int c, size_t n)
{
	return memset(dst, c, n);
}

int call_memcmp(const void *a, const void *b, size_t n)
{
	return memcmp(a, b, n);
}

/* Clang calls bcmp() for this. */
bool call_memcmp_eq(const void *a, const void *b, size_t n)
{
	return !memcmp(a, b, n);
}

void *call_memchr(const void *s, int c, size_t n)
{
	return memchr(s, c, n);
}

void *call_memchr_inv(const void *s, int c, size_t n)
{
	return memchr_inv(s, c, n);
}

/* Under kCFI, the types of the two routines must agree. */
void *call_memcpy_by_address(void *dst, const void *src, size_t n)
{
	void *(*copy)(void *dst, const void *src, size_t n) = memcpy;

	OPTIMIZER_HIDE_VAR(copy);
	return copy(dst, src, n);
}

/* The compiler writes this call itself. */
void assign(struct big *dst, const struct big *src)
{
	*dst = *src;
}

void call_memzero_explicit(void *secret, size_t n)
{
	memzero_explicit(secret, n);
}
