/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Copies and fills at a call site on arm64. Private: include <fastcopy/fastcopy.h>.
 *
 * A call is cheap here, so only lengths that need no loop stay in line. One instruction
 * moves a pair of words, which is worth a branch at each power of two.
 */
#ifndef _FASTCOPY_INLINE_ARM64_H
#define _FASTCOPY_INLINE_ARM64_H

#include <fastcopy/inline.h>
#include <fastcopy/inline_words.h>

#define __FASTCOPY_PAIRS_MAX	64

static __always_inline __uint128_t __fastcopy_get_pair(const u8 *p)
{
	__uint128_t pair;

	__builtin_memcpy(&pair, p, sizeof(pair));
	return pair;
}

static __always_inline void __fastcopy_put_pair(__uint128_t pair, u8 *p)
{
	__builtin_memcpy(p, &pair, sizeof(pair));
}

/* Every load comes before the first store, so the ranges may overlap. */
static __always_inline bool __fastcopy_try_move(u8 *dst, const u8 *src, size_t n, bool may_overlap)
{
	const u8 *src_end = src + n;
	u8 *dst_end = dst + n;

	(void)may_overlap;
	__fastcopy_hide(dst);
	__fastcopy_hide(src);
	__fastcopy_hide(dst_end);
	__fastcopy_hide(src_end);
	if (n <= 16) {
		if (n >= 8) {
			u64 a = __fastcopy_get_host64(src), b = __fastcopy_get_host64(src_end - 8);

			__fastcopy_put_host64(a, dst);
			__fastcopy_put_host64(b, dst_end - 8);
		} else {
			__fastcopy_move_tiny(dst, src, n);
		}
	} else if (n <= __FASTCOPY_SHORT) {
		__uint128_t a = __fastcopy_get_pair(src), b = __fastcopy_get_pair(src_end - 16);

		__fastcopy_put_pair(a, dst);
		__fastcopy_put_pair(b, dst_end - 16);
	} else if (n <= __FASTCOPY_PAIRS_MAX) {
		__uint128_t a = __fastcopy_get_pair(src), b = __fastcopy_get_pair(src + 16);
		__uint128_t c = __fastcopy_get_pair(src_end - 32);
		__uint128_t d = __fastcopy_get_pair(src_end - 16);

		__fastcopy_put_pair(a, dst);
		__fastcopy_put_pair(b, dst + 16);
		__fastcopy_put_pair(c, dst_end - 32);
		__fastcopy_put_pair(d, dst_end - 16);
	} else {
		return false;
	}
	return true;
}

static __always_inline bool __fastcopy_try_fill(u8 *dst, u8 c, size_t n)
{
	const u64 word = c * 0x0101010101010101ULL;
	const __uint128_t pair = (__uint128_t)word << 64 | word;
	u8 *end = dst + n;

	__fastcopy_hide(dst);
	__fastcopy_hide(end);
	if (n <= 16) {
		if (n >= 8) {
			__fastcopy_put_host64(word, dst);
			__fastcopy_put_host64(word, end - 8);
		} else {
			__fastcopy_fill_tiny(dst, word, n);
		}
	} else if (n <= __FASTCOPY_PAIRS_MAX) {
		__fastcopy_put_pair(pair, dst);
		__fastcopy_put_pair(pair, end - 16);
		if (n > __FASTCOPY_SHORT) {
			__fastcopy_put_pair(pair, dst + 16);
			__fastcopy_put_pair(pair, end - 32);
		}
	} else {
		return false;
	}
	return true;
}

#endif /* _FASTCOPY_INLINE_ARM64_H */
