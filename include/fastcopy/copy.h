/* SPDX-License-Identifier: GPL-2.0-only */
/* Copy and fill. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_COPY_H
#define _FASTCOPY_COPY_H

#include <fastcopy/endian.h>
#include <fastcopy/inline_copy.h>
#include <fastcopy/types.h>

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

/*
 * The longest constant length that is moved without a branch or a loop.
 * Eight words: a longer move would run out of registers. A CPU that needs
 * alignment would move each of their bytes by itself.
 */
#if defined(__KERNEL__) && !defined(CONFIG_HAVE_EFFICIENT_UNALIGNED_ACCESS)
#define __FASTCOPY_CONSTANT_MAX	4
#else
#define __FASTCOPY_CONSTANT_MAX	64
#endif

static __always_inline bool __fastcopy_is_small_constant(size_t n)
{
	return __builtin_constant_p(n) && n <= __FASTCOPY_CONSTANT_MAX;
}

/*
 * @n bytes are moved in pieces of a word, or of the widest access that fits. The
 * last is the narrowest that covers the rest, and so overlaps no more than it
 * must: a load that spans two recent stores waits for both to reach the cache.
 */
static __always_inline size_t __fastcopy_stride(size_t n)
{
	return n >= 8 ? 8 : n >= 4 ? 4 : n >= 2 ? 2 : 1;
}

/* The size of piece @i, or 0 if there is none */
static __always_inline size_t __fastcopy_width(size_t n, size_t i)
{
	size_t stride = __fastcopy_stride(n), rest = n - stride * i;

	if (stride * i >= n)
		return 0;
	return rest >= stride ? stride : rest > 4 ? 8 : rest > 2 ? 4 : rest;
}

static __always_inline size_t __fastcopy_offset(size_t n, size_t i)
{
	size_t next = __fastcopy_stride(n) * i, last = n - __fastcopy_width(n, i);

	return next < last ? next : last;
}

static __always_inline u64 __fastcopy_load(const u8 *src, size_t n, size_t i)
{
	size_t width = __fastcopy_width(n, i), at = __fastcopy_offset(n, i);

	return width == 8 ? __fastcopy_get_host64(src + at) :
	       width == 4 ? __fastcopy_get_host32(src + at) :
	       width == 2 ? __fastcopy_get_host16(src + at) :
	       width == 1 ? src[at] : 0U;
}

static __always_inline void __fastcopy_store(u8 *dst, size_t n, size_t i, u64 piece)
{
	size_t width = __fastcopy_width(n, i), at = __fastcopy_offset(n, i);

	if (width == 8)
		__fastcopy_put_host64(piece, dst + at);
	else if (width == 4)
		__fastcopy_put_host32((u32)piece, dst + at);
	else if (width == 2)
		__fastcopy_put_host16((u16)piece, dst + at);
	else if (width == 1)
		dst[at] = (u8)piece;
}

/* Spelt out, since the compiler may keep a loop. */
#define __FASTCOPY_EACH_PIECE(f)	f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)

/* Every load comes before the first store, so the ranges may overlap. */
static __always_inline void *__fastcopy_move_constant(u8 *dst, const u8 *src, size_t n)
{
#define __FASTCOPY_LOAD(i)	__fastcopy_load(src, n, i)
#define __FASTCOPY_STORE(i)	__fastcopy_store(dst, n, i, pieces[i])
	const u64 pieces[] = { __FASTCOPY_EACH_PIECE(__FASTCOPY_LOAD) };

	__FASTCOPY_EACH_PIECE(__FASTCOPY_STORE);
#undef __FASTCOPY_LOAD
#undef __FASTCOPY_STORE
	return dst;
}

static __always_inline void *__fastcopy_fill_constant(u8 *dst, u8 c, size_t n)
{
#define __FASTCOPY_STORE(i)	__fastcopy_store(dst, n, i, c * 0x0101010101010101ULL)
	__FASTCOPY_EACH_PIECE(__FASTCOPY_STORE);
#undef __FASTCOPY_STORE
	return dst;
}

static __always_inline void *__fastcopy_memmove(void *dst, const void *src, size_t n)
{
	if (__fastcopy_is_small_constant(n))
		return __fastcopy_move_constant((u8 *)dst, (const u8 *)src, n);
	if (__FASTCOPY_INLINE && __fastcopy_try_move((u8 *)dst, (const u8 *)src, n, true))
		return dst;
	return fastcopy_memmove(dst, src, n);
}

static __always_inline void *__fastcopy_memcpy(void *dst, const void *src, size_t n)
{
	if (__fastcopy_is_small_constant(n))
		return __fastcopy_move_constant((u8 *)dst, (const u8 *)src, n);
	if (__FASTCOPY_INLINE && __fastcopy_try_move((u8 *)dst, (const u8 *)src, n, false))
		return dst;
	return fastcopy_memcpy(dst, src, n);
}

static __always_inline void *__fastcopy_memset(void *dst, int c, size_t n)
{
	if (__fastcopy_is_small_constant(n))
		return __fastcopy_fill_constant((u8 *)dst, (u8)c, n);
	if (__FASTCOPY_INLINE && __fastcopy_try_fill((u8 *)dst, (u8)c, n))
		return dst;
	return fastcopy_memset(dst, c, n);
}

/* Under FORTIFY, fortify.h defines them. Unoptimised code would gain only bulk. */
#if defined(__OPTIMIZE__) && !defined(CONFIG_FORTIFY_SOURCE)
#define fastcopy_memmove(...)	__fastcopy_memmove(__VA_ARGS__)
#define fastcopy_memcpy(...)	__fastcopy_memcpy(__VA_ARGS__)
#define fastcopy_memset(...)	__fastcopy_memset(__VA_ARGS__)
#endif

#endif /* _FASTCOPY_COPY_H */
