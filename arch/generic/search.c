// SPDX-License-Identifier: GPL-2.0-only
/*
 * Searches for a byte. The kernel's memchr() is a byte loop or, on arm64, loads
 * unaligned words past the match.
 */
#include "backend.h"
#include "word.h"

void *fcpy_memchr_gpr(const void *s, int c, size_t n)
{
	return fcpy_memchr_words(s, c, n, false);
}

void *FCPY_ENTRY(memchr)(const void *s, int c, size_t n)
{
	return fcpy_memchr_words(s, c, n, false);
}

void *fcpy_memchr_inv_gpr(const void *s, int c, size_t n)
{
	return fcpy_memchr_words(s, c, n, true);
}

void *FCPY_ENTRY(memchr_inv)(const void *s, int c, size_t n)
{
	return fcpy_memchr_words(s, c, n, true);
}
