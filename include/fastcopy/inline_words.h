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

/* Two words, at any two offsets. Both are loaded before either is stored. */
static __always_inline void __fastcopy_move_pair(u8 *dst, const u8 *src, size_t first,
						 size_t second)
{
	u64 a = __fastcopy_get_host64(src + first), b = __fastcopy_get_host64(src + second);

	__fastcopy_put_host64(a, dst + first);
	__fastcopy_put_host64(b, dst + second);
}

/* Over 16 bytes. The last two words are loaded first, since the loop may overwrite them. */
static __always_inline void __fastcopy_move_forward(u8 *dst, const u8 *src, size_t n)
{
	const size_t last = n - 16;
	const u64 y = __fastcopy_get_host64(src + last), z = __fastcopy_get_host64(src + last + 8);
	size_t at = 0;

	do {
		__fastcopy_move_pair(dst, src, at, at + 8);
		at += 16;
		/* Or the compiler may turn the loop into a call of the kernel's routine */
		__fastcopy_hide(at);
	} while (at < last);
	__fastcopy_put_host64(y, dst + last);
	__fastcopy_put_host64(z, dst + last + 8);
}

/*
 * Over 32 bytes, from the top down. The first step moves 8 to 15 bytes, so that the
 * loop's stores are aligned. That makes the loop up to twice as fast.
 */
static __always_inline void __fastcopy_move_backward(u8 *dst, const u8 *src, size_t n)
{
	const u64 y = __fastcopy_get_host64(src), z = __fastcopy_get_host64(src + 8);
	size_t at = n - 8 - (uintptr_t)(dst + n) % 8;

	__fastcopy_move_pair(dst, src, n - 8, at);
	do {
		at -= 16;
		__fastcopy_hide(at);
		__fastcopy_move_pair(dst, src, at + 8, at);
	} while (at > 16);
	__fastcopy_put_host64(y, dst);
	__fastcopy_put_host64(z, dst + 8);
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
