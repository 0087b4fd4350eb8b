/* SPDX-License-Identifier: GPL-2.0-only */
/* Arrays of integers in a byte order. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_ARRAY_H
#define _FASTCOPY_ARRAY_H

#include <fastcopy/endian.h>
#include <fastcopy/inline_copy.h>
#include <fastcopy/types.h>

/**
 * DOC: Arrays
 *
 * fastcopy_put_le32_array() and its kin encode @count host integers from @src
 * into the bytes at @dst; fastcopy_get_le32_array() and its kin decode them.
 * The two ranges must be disjoint, or @dst equal to @src.
 */
void fastcopy_put_le16_array(void *dst, const u16 *src, size_t count);
void fastcopy_put_le32_array(void *dst, const u32 *src, size_t count);
void fastcopy_put_le64_array(void *dst, const u64 *src, size_t count);
void fastcopy_put_be16_array(void *dst, const u16 *src, size_t count);
void fastcopy_put_be32_array(void *dst, const u32 *src, size_t count);
void fastcopy_put_be64_array(void *dst, const u64 *src, size_t count);

void fastcopy_get_le16_array(u16 *dst, const void *src, size_t count);
void fastcopy_get_le32_array(u32 *dst, const void *src, size_t count);
void fastcopy_get_le64_array(u64 *dst, const void *src, size_t count);
void fastcopy_get_be16_array(u16 *dst, const void *src, size_t count);
void fastcopy_get_be32_array(u32 *dst, const void *src, size_t count);
void fastcopy_get_be64_array(u64 *dst, const void *src, size_t count);

/* Up to this many integers, a call site swaps them faster than a call could. */
#define __FASTCOPY_FEW	32

/* Reverses the bytes of each @size-byte element of @word. */
static __always_inline u64 __fastcopy_swap_each(u64 word, size_t size)
{
	const u64 low_bytes = 0x00ff00ff00ff00ffULL;

	if (size == 2)
		return (word & low_bytes) << 8 | (word >> 8 & low_bytes);
	word = __fastcopy_swap(64, word);
	return size == 4 ? word << 32 | word >> 32 : word;
}

static __always_inline void __fastcopy_swap_word(u8 *dst, const u8 *src, size_t at, size_t size)
{
	__fastcopy_put_host64(__fastcopy_swap_each(__fastcopy_get_host64(src + at), size), dst + at);
}

/* @n bytes. No two pieces overlap, so @dst may equal @src. */
static __always_inline void __fastcopy_swap_words(u8 *dst, const u8 *src, size_t n, size_t size)
{
	size_t at;

	__fastcopy_hide(dst);
	__fastcopy_hide(src);
	for (at = 0; at != (n & ~(size_t)15); at += 16) {
		__fastcopy_swap_word(dst, src, at, size);
		__fastcopy_swap_word(dst, src, at + 8, size);
	}
	if (n & 8)
		__fastcopy_swap_word(dst, src, at, size);
	if (size == 8 || !(n & 7))
		return;
	at = n & ~(size_t)7;
	if (size == 4) {
		__fastcopy_put_le32(__fastcopy_get_be32(src + at), dst + at);
		return;
	}
	for (; at < n; at += 2)
		__fastcopy_put_le16(__fastcopy_get_be16(src + at), dst + at);
}

/* Returns false, with nothing done, for a call that is left to the exported function. */
static __always_inline bool __fastcopy_try_array(void *dst, const void *src, size_t count,
						 size_t size, int order)
{
	if (!__FASTCOPY_INLINE)
		return false;
	if (order == __BYTE_ORDER__)
		return __fastcopy_try_move((u8 *)dst, (const u8 *)src, count * size, false);
	if (!__fastcopy_known(count <= __FASTCOPY_FEW) && count > __fastcopy_limits.few_integers)
		return false;
	__fastcopy_swap_words((u8 *)dst, (const u8 *)src, count * size, size);
	return true;
}

#define __FASTCOPY_ARRAYS(name, type, order)						\
static __always_inline void __fastcopy_put_##name##_array(void *dst, const type src[],	\
							  size_t count)			\
{											\
	if (!__fastcopy_try_array(dst, src, count, sizeof(type), order))		\
		fastcopy_put_##name##_array(dst, src, count);				\
}											\
											\
static __always_inline void __fastcopy_get_##name##_array(type dst[], const void *src,	\
							  size_t count)			\
{											\
	if (!__fastcopy_try_array(dst, src, count, sizeof(type), order))		\
		fastcopy_get_##name##_array(dst, src, count);				\
}

__FASTCOPY_ARRAYS(le16, u16, __ORDER_LITTLE_ENDIAN__)
__FASTCOPY_ARRAYS(le32, u32, __ORDER_LITTLE_ENDIAN__)
__FASTCOPY_ARRAYS(le64, u64, __ORDER_LITTLE_ENDIAN__)
__FASTCOPY_ARRAYS(be16, u16, __ORDER_BIG_ENDIAN__)
__FASTCOPY_ARRAYS(be32, u32, __ORDER_BIG_ENDIAN__)
__FASTCOPY_ARRAYS(be64, u64, __ORDER_BIG_ENDIAN__)

/* Under FORTIFY, fortify.h defines them. */
#if __FASTCOPY_INLINE && !defined(CONFIG_FORTIFY_SOURCE)
#define fastcopy_put_le16_array(...)	__fastcopy_put_le16_array(__VA_ARGS__)
#define fastcopy_get_le16_array(...)	__fastcopy_get_le16_array(__VA_ARGS__)
#define fastcopy_put_le32_array(...)	__fastcopy_put_le32_array(__VA_ARGS__)
#define fastcopy_get_le32_array(...)	__fastcopy_get_le32_array(__VA_ARGS__)
#define fastcopy_put_le64_array(...)	__fastcopy_put_le64_array(__VA_ARGS__)
#define fastcopy_get_le64_array(...)	__fastcopy_get_le64_array(__VA_ARGS__)
#define fastcopy_put_be16_array(...)	__fastcopy_put_be16_array(__VA_ARGS__)
#define fastcopy_get_be16_array(...)	__fastcopy_get_be16_array(__VA_ARGS__)
#define fastcopy_put_be32_array(...)	__fastcopy_put_be32_array(__VA_ARGS__)
#define fastcopy_get_be32_array(...)	__fastcopy_get_be32_array(__VA_ARGS__)
#define fastcopy_put_be64_array(...)	__fastcopy_put_be64_array(__VA_ARGS__)
#define fastcopy_get_be64_array(...)	__fastcopy_get_be64_array(__VA_ARGS__)
#endif

#endif /* _FASTCOPY_ARRAY_H */
