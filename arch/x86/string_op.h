/* SPDX-License-Identifier: GPL-2.0-only */
/* The CPU's own copy and fill instructions: rep movsb and rep stosb. */
#ifndef _FC_STRING_OP_H
#define _FC_STRING_OP_H

#include <linux/compiler.h>
#include <linux/types.h>

#include "config.h"

/* The least src - dst at which an overlapping rep movsb is still fast */
extern size_t fc_string_min_gap;

/* Only runs forward. */
static __always_inline void *fc_memmove_string(void *dst, const void *src,
					       size_t n)
{
	void *to = dst;

	asm volatile("rep movsb" : "+D" (to), "+S" (src), "+c" (n) : : "memory");
	return dst;
}

static __always_inline void *fc_memset_string(void *dst, int c, size_t n)
{
	void *to = dst;

	asm volatile("rep stosb" : "+D" (to), "+c" (n) : "a" (c) : "memory");
	return dst;
}

/*
 * Whether fc_memmove_string() is right for this move, and free of cliffs. On
 * Zen 3 it is 15 times slower with dst 1 to 31 bytes above src, modulo a page.
 */
static __always_inline bool fc_string_can_move(const void *dst, const void *src,
					       size_t n)
{
	size_t up = (uintptr_t)dst - (uintptr_t)src;

	return likely(up >= n) && likely(-up >= fc_string_min_gap) &&
	       likely((up - 1) % FC_PAGE >= 31);
}

#endif /* _FC_STRING_OP_H */
