// SPDX-License-Identifier: GPL-2.0-only
/* Searching for a code point, as its UTF-8 form. */

#include <linux/compiler.h>

#include "backend.h"

/* The continuation byte that carries the six bits of @rune from @shift up */
static u32 tail(u32 rune, unsigned int shift)
{
	return 0x80 | (rune >> shift & 0x3f);
}

static noinline void *find_multibyte(const void *s, size_t n, u32 rune)
{
	u32 bytes, form;
	size_t m;

	if (rune < 0x800) {
		bytes = 0xc0 | rune >> 6 | tail(rune, 0) << 8;
		m = 2;
	} else if (rune < 0x10000) {
		if (rune >= 0xd800 && rune <= 0xdfff)
			return NULL;
		bytes = 0xe0 | rune >> 12 | tail(rune, 6) << 8 |
			tail(rune, 0) << 16;
		m = 3;
	} else if (rune <= 0x10ffff) {
		bytes = 0xf0 | rune >> 18 | tail(rune, 12) << 8 |
			tail(rune, 6) << 16 | tail(rune, 0) << 24;
		m = 4;
	} else {
		return NULL;
	}
	fastcopy_put_le32(bytes, &form);
	return FCPY_ENTRY(memmem)(s, n, &form, m);
}

void *FCPY_ENTRY(memrune)(const void *s, size_t n, u32 rune)
{
	return rune < 0x80 ? FCPY_ENTRY(memchr)(s, rune, n) :
			     find_multibyte(s, n, rune);
}
