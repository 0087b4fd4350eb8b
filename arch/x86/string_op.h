/* SPDX-License-Identifier: GPL-2.0-only */
/* The CPU's own copy and fill instructions: rep movsb and rep stosb. */
#ifndef _FCPY_STRING_OP_H
#define _FCPY_STRING_OP_H

#include <linux/compiler.h>
#include <linux/types.h>

/**
 * struct fcpy_string_cliff - the values of dst - src at which rep movsb is slow
 * @first: the lowest of them
 * @count: how many there are
 * @mask: they recur with a period of this plus one
 */
struct fcpy_string_cliff {
	u32 first;
	u32 count;
	u32 mask;
};

extern struct fcpy_string_cliff fcpy_string_cliff;

/* Only runs forward. */
static __always_inline void *fcpy_memmove_string(void *dst, const void *src,
						 size_t n)
{
	void *to = dst;

	asm volatile("rep movsb" : "+D" (to), "+S" (src), "+c" (n) : : "memory");
	return dst;
}

static __always_inline void *fcpy_memset_string(void *dst, int c, size_t n)
{
	void *to = dst;

	asm volatile("rep stosb" : "+D" (to), "+c" (n) : "a" (c) : "memory");
	return dst;
}

/* Whether fcpy_memmove_string() is right for this move, and free of cliffs */
static __always_inline bool fcpy_string_can_move(const void *dst, const void *src,
						 size_t n)
{
	const struct fcpy_string_cliff *cliff = &fcpy_string_cliff;
	size_t up = (uintptr_t)dst - (uintptr_t)src;

	return likely(up >= n) &&
	       likely((((u32)up - cliff->first) & cliff->mask) >= cliff->count);
}

#endif /* _FCPY_STRING_OP_H */
