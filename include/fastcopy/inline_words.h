/* SPDX-License-Identifier: GPL-2.0-only */
/* Copies and fills in general registers. Private: include <fastcopy/fastcopy.h>. */
#ifndef _FASTCOPY_INLINE_WORDS_H
#define _FASTCOPY_INLINE_WORDS_H

#include <fastcopy/endian.h>
#include <fastcopy/inline.h>
#include <fastcopy/types.h>

/* Under 8 bytes. Every load comes before the first store, so the ranges may overlap. */
static __always_inline void __fastcopy_move_tiny(u8 *dst, const u8 *src, size_t n)
{
	if (n >= 4) {
		u32 a = __fastcopy_get_host32(src), b = __fastcopy_get_host32(src + n - 4);

		__fastcopy_put_host32(a, dst);
		__fastcopy_put_host32(b, dst + n - 4);
	} else if (n) {
		u8 a = src[0], b = src[n / 2], c = src[n - 1];

		dst[0] = a;
		dst[n / 2] = b;
		dst[n - 1] = c;
	}
}

static __always_inline void __fastcopy_fill_tiny(u8 *dst, u64 word, size_t n)
{
	if (n >= 4) {
		__fastcopy_put_host32((u32)word, dst);
		__fastcopy_put_host32((u32)word, dst + n - 4);
	} else if (n) {
		dst[0] = (u8)word;
		dst[n / 2] = (u8)word;
		dst[n - 1] = (u8)word;
	}
}

/* The same up to __FASTCOPY_SHORT */
static __always_inline void __fastcopy_move_short(u8 *dst, const u8 *src, size_t n)
{
	if (n >= 8) {
		size_t inset = __fastcopy_inset(n), inner = n - inset;
		u64 a = __fastcopy_get_host64(src), b = __fastcopy_get_host64(src + inset);
		u64 c = __fastcopy_get_host64(src + inner - 8);
		u64 d = __fastcopy_get_host64(src + n - 8);

		__fastcopy_put_host64(a, dst);
		__fastcopy_put_host64(b, dst + inset);
		__fastcopy_put_host64(c, dst + inner - 8);
		__fastcopy_put_host64(d, dst + n - 8);
	} else {
		__fastcopy_move_tiny(dst, src, n);
	}
}

static __always_inline void __fastcopy_fill_short(u8 *dst, u64 word, size_t n)
{
	if (n >= 8) {
		size_t inset = __fastcopy_inset(n);

		__fastcopy_put_host64(word, dst);
		__fastcopy_put_host64(word, dst + inset);
		__fastcopy_put_host64(word, dst + n - inset - 8);
		__fastcopy_put_host64(word, dst + n - 8);
	} else {
		__fastcopy_fill_tiny(dst, word, n);
	}
}

/*
 * Over 16 bytes, two words a step, from the top if @backward. The last two are loaded
 * first, since an earlier store may overwrite them.
 */
static __always_inline void __fastcopy_move_words(u8 *dst, const u8 *src, size_t n,
						  bool backward)
{
	const size_t down = -(size_t)backward, top = n - 16, step = 16 - (32 & down);
	size_t at = top & down;
	const size_t last = top - at;
	const u64 y = __fastcopy_get_host64(src + last), z = __fastcopy_get_host64(src + last + 8);

	do {
		u64 a = __fastcopy_get_host64(src + at), b = __fastcopy_get_host64(src + at + 8);

		__fastcopy_put_host64(a, dst + at);
		__fastcopy_put_host64(b, dst + at + 8);
		at += step;
		/* Or the compiler may turn the loop into a call of the kernel's routine */
		__fastcopy_hide(at);
	} while (at < top);
	__fastcopy_put_host64(y, dst + last);
	__fastcopy_put_host64(z, dst + last + 8);
}

static __always_inline void __fastcopy_fill_words(u8 *dst, u64 word, size_t n)
{
	u8 *last = dst + n - 16;

	do {
		__fastcopy_put_host64(word, dst);
		__fastcopy_put_host64(word, dst + 8);
		dst += 16;
		__fastcopy_hide(dst);
	} while (dst < last);
	__fastcopy_put_host64(word, last);
	__fastcopy_put_host64(word, last + 8);
}

#endif /* _FASTCOPY_INLINE_WORDS_H */
