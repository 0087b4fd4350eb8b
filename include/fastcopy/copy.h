/* SPDX-License-Identifier: GPL-2.0-only */
/* Copy and fill. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_COPY_H
#define _FASTCOPY_COPY_H

#ifdef CONFIG_FORTIFY_SOURCE
#include <linux/string.h>
#endif
#include <fastcopy/endian.h>
#include <fastcopy/types.h>

/**
 * DOC: Direct calls
 *
 * A direct call with a constant length of up to 64 bytes expands to plain
 * loads and stores. Under CONFIG_FORTIFY_SOURCE a direct call also gets the
 * object-size checks of the kernel's own routine. The name in parentheses, or
 * its address, reaches the exported function and gets neither.
 */

/**
 * fastcopy_memmove() - copy between ranges that may overlap
 * @dst: where to copy to
 * @src: where to copy from
 * @n: number of bytes
 *
 * Return: @dst.
 */
void *fastcopy_memmove(void *dst, const void *src, size_t n);

/**
 * fastcopy_memcpy() - copy between ranges that do not overlap
 * @dst: where to copy to; may equal @src
 * @src: where to copy from
 * @n: number of bytes
 *
 * Return: @dst.
 */
void *fastcopy_memcpy(void *dst, const void *src, size_t n);

/**
 * fastcopy_memset() - fill a range with one byte
 * @dst: start of the range
 * @c: the byte; only its low eight bits count
 * @n: number of bytes
 *
 * Return: @dst.
 */
void *fastcopy_memset(void *dst, int c, size_t n);

/* Eight words: a longer move would run out of registers. */
#define __FASTCOPY_INLINE_MAX	64

static __always_inline bool __fastcopy_is_short(size_t n)
{
	return __builtin_constant_p(n) && n <= __FASTCOPY_INLINE_MAX;
}

/* Word @i of @n >= 8 bytes. The last word may overlap the one before it. */
static __always_inline size_t __fastcopy_word_offset(size_t n, size_t i)
{
	return 8 * i < n - 8 ? 8 * i : n - 8;
}

static __always_inline u64 __fastcopy_load_word(const u8 *src, size_t n, size_t i)
{
	return 8 * i < n ? fastcopy_get_le64(src + __fastcopy_word_offset(n, i)) : 0;
}

static __always_inline void __fastcopy_store_word(u8 *dst, size_t n, size_t i, u64 word)
{
	if (8 * i < n)
		fastcopy_put_le64(word, dst + __fastcopy_word_offset(n, i));
}

/* Spelt out, since the compiler may keep a loop. */
#define __FASTCOPY_EACH_WORD(f)	f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)

/* Every load comes before the first store, so the ranges may overlap. */
static __always_inline void *__fastcopy_move_short(u8 *dst, const u8 *src, size_t n)
{
	if (n >= 8) {
#define __FASTCOPY_LOAD(i)	__fastcopy_load_word(src, n, i)
#define __FASTCOPY_STORE(i)	__fastcopy_store_word(dst, n, i, words[i])
		const u64 words[] = { __FASTCOPY_EACH_WORD(__FASTCOPY_LOAD) };

		__FASTCOPY_EACH_WORD(__FASTCOPY_STORE);
#undef __FASTCOPY_LOAD
#undef __FASTCOPY_STORE
	} else if (n >= 4) {
		u32 head = fastcopy_get_le32(src), tail = fastcopy_get_le32(src + n - 4);

		fastcopy_put_le32(head, dst);
		fastcopy_put_le32(tail, dst + n - 4);
	} else if (n >= 2) {
		u16 head = fastcopy_get_le16(src), tail = fastcopy_get_le16(src + n - 2);

		fastcopy_put_le16(head, dst);
		fastcopy_put_le16(tail, dst + n - 2);
	} else if (n) {
		*dst = *src;
	}
	return dst;
}

static __always_inline void *__fastcopy_fill_short(u8 *dst, u8 c, size_t n)
{
	u64 word = c * 0x0101010101010101ULL;

	if (n >= 8) {
#define __FASTCOPY_STORE(i)	__fastcopy_store_word(dst, n, i, word)
		__FASTCOPY_EACH_WORD(__FASTCOPY_STORE);
#undef __FASTCOPY_STORE
		return dst;
	}
	return __fastcopy_move_short(dst, (const u8 *)&word, n);
}

static __always_inline void *__fastcopy_memmove(void *dst, const void *src, size_t n)
{
	if (__fastcopy_is_short(n))
		return __fastcopy_move_short(dst, src, n);
	return fastcopy_memmove(dst, src, n);
}

static __always_inline void *__fastcopy_memcpy(void *dst, const void *src, size_t n)
{
	if (__fastcopy_is_short(n))
		return __fastcopy_move_short(dst, src, n);
	return fastcopy_memcpy(dst, src, n);
}

static __always_inline void *__fastcopy_memset(void *dst, int c, size_t n)
{
	if (__fastcopy_is_short(n))
		return __fastcopy_fill_short(dst, (u8)c, n);
	return fastcopy_memset(dst, c, n);
}

#ifdef __fortify_memcpy_chk

/*
 * Run the kernel's own checks rather than a copy that would drift. Its macro
 * pastes the routine's name into these.
 */
#define FORTIFY_FUNC_fastcopy_memmove	FORTIFY_FUNC_memmove
#define FORTIFY_FUNC_fastcopy_memcpy	FORTIFY_FUNC_memcpy
#define __underlying_fastcopy_memmove	__fastcopy_memmove
#define __underlying_fastcopy_memcpy	__fastcopy_memcpy

#define __fastcopy_checked(op, dst, src, n)					\
	__fortify_memcpy_chk(dst, src, n, __struct_size(dst), __struct_size(src), \
			     __member_size(dst), __member_size(src), op)

#define fastcopy_memmove(dst, src, n)	__fastcopy_checked(fastcopy_memmove, dst, src, n)
#define fastcopy_memcpy(dst, src, n)	__fastcopy_checked(fastcopy_memcpy, dst, src, n)

#define fastcopy_memset(dst, c, n) ({						\
	const size_t __fastcopy_n = (size_t)(n);				\
										\
	fortify_memset_chk(__fastcopy_n, __struct_size(dst), __member_size(dst)); \
	__fastcopy_memset(dst, c, __fastcopy_n);				\
})

#else

#define fastcopy_memmove(dst, src, n)	__fastcopy_memmove(dst, src, n)
#define fastcopy_memcpy(dst, src, n)	__fastcopy_memcpy(dst, src, n)
#define fastcopy_memset(dst, c, n)	__fastcopy_memset(dst, c, n)

#endif /* __fortify_memcpy_chk */

#endif /* _FASTCOPY_COPY_H */
