// SPDX-License-Identifier: GPL-2.0-only
/* The drop-in must see for itself that this object cannot use fastcopy. */
#include <linux/string.h>

static __used noinstr void noinstr_memmove(void *dst, const void *src, size_t n)
{
	__builtin_memmove(dst, src, n);
}
