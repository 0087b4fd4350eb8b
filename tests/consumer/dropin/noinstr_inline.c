// SPDX-License-Identifier: GPL-2.0-only
/* The noinstr function must not come to make a call, or the other would lose fastcopy. */
#include <linux/string.h>

#include "dropin.h"

static __used noinstr void noinstr_clear(struct medium *dst)
{
	*dst = (struct medium){};
}

static __used void beside_noinstr(void *dst, const void *src, size_t n)
{
	memmove(dst, src, n);
}
