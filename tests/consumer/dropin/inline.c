// SPDX-License-Identifier: GPL-2.0-only
/* GCC for x86-64 writes each of these as rep movs or rep stos, and the drop-in must let it. */
#include <linux/kernel.h>
#include <linux/string.h>

#include "dropin.h"

void assign_medium(struct medium *dst, const struct medium *src)
{
	*dst = *src;
}

void clear_medium(struct medium *dst)
{
	*dst = (struct medium){};
}

void fill_words(struct medium *dst, u64 word)
{
	memset64(dst->words, word, ARRAY_SIZE(dst->words));
}
