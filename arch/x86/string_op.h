/* SPDX-License-Identifier: GPL-2.0-only */
/* The CPU's own copy and fill instructions: rep movsb and rep stosb. */
#ifndef _FC_STRING_OP_H
#define _FC_STRING_OP_H

#include <linux/types.h>

#include "config.h"

/* The same contracts as the public routines; the move only runs forward. */
void *fc_memmove_string(void *dst, const void *src, size_t n);
void *fc_memset_string(void *dst, int c, size_t n);

/* Whether fc_memmove_string() is right for this move, and free of cliffs. */
static __always_inline bool fc_string_can_move(const void *dst, const void *src,
					       size_t n)
{
	size_t up = (uintptr_t)dst - (uintptr_t)src;

	return up >= n && -up >= 64 && (up - 1) % FC_PAGE >= 31;
}

#endif /* _FC_STRING_OP_H */
