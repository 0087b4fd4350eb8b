// SPDX-License-Identifier: GPL-2.0-only
/* The Kbuild opts this object out. */
#include <linux/string.h>

#include "dropin.h"

static __used void exempt_memmove(void *dst, const void *src, size_t n)
{
	memmove(dst, src, n);
}

static __used void exempt_clear(struct medium *dst)
{
	*dst = (struct medium){};
}
