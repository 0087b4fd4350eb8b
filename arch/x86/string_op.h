/* SPDX-License-Identifier: GPL-2.0-only */
/* The CPU's own copy and fill instructions: rep movsb and rep stosb. */
#ifndef _FC_STRING_OP_H
#define _FC_STRING_OP_H

#include <linux/compiler.h>
#include <linux/types.h>

/**
 * struct fc_string_limits - where this CPU's rep movsb is fast
 * @min_gap: src - dst, modulo 4 GiB, is at least this
 * @skew_mask: and these bits of dst - src - 1
 * @min_skew: are at least this
 */
struct fc_string_limits {
	u32 min_gap;
	u32 skew_mask;
	u32 min_skew;
};

extern struct fc_string_limits fc_string_limits;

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

/* Whether fc_memmove_string() is right for this move, and free of cliffs */
static __always_inline bool fc_string_can_move(const void *dst, const void *src,
					       size_t n)
{
	const struct fc_string_limits *limits = &fc_string_limits;
	size_t up = (uintptr_t)dst - (uintptr_t)src;

	return likely(up >= n) && likely(-(u32)up >= limits->min_gap) &&
	       likely((((u32)up - 1) & limits->skew_mask) >= limits->min_skew);
}

#endif /* _FC_STRING_OP_H */
