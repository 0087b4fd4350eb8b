/* SPDX-License-Identifier: GPL-2.0-only */
/* The CPU's own copy and fill instructions: rep movs and rep stos. */
#ifndef _FC_STRING_OP_H
#define _FC_STRING_OP_H

#include <linux/types.h>

#include "config.h"

/* Without ERMS only the forms that take words are fast. */
extern bool fc_has_erms;

/* The least src - dst at which an overlapping rep movs is still fast */
extern size_t fc_string_min_gap;

/* For at least FC_BODY_MIN bytes. The move only runs forward. */
void *fc_memmove_string(void *dst, const void *src, size_t n);
void *fc_memset_string(void *dst, int c, size_t n);

/*
 * Whether fc_memmove_string() is right for this move, and free of cliffs. On
 * Zen 3 it is 15 times slower with dst 1 to 31 bytes above src, modulo a page.
 */
static __always_inline bool fc_string_can_move(const void *dst, const void *src,
					       size_t n)
{
	size_t up = (uintptr_t)dst - (uintptr_t)src;

	return up >= n && -up >= fc_string_min_gap && (up - 1) % FC_PAGE >= 31;
}

#endif /* _FC_STRING_OP_H */
