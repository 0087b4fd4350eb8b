/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Many copies in one call, and stores that bypass the cache. Include
 * <fastcopy/fastcopy.h>, not this file.
 */
#ifndef _FASTCOPY_LIST_H
#define _FASTCOPY_LIST_H

#include <fastcopy/copy.h>
#include <fastcopy/types.h>

/* A hint: the result will not be read soon. See fastcopy_memcpy_nocache(). */
#define FASTCOPY_NOCACHE	2

/**
 * struct fastcopy_copy - one entry of a list of copies
 * @dst: where to copy to; may equal @src, but not overlap it otherwise
 * @src: where to copy from
 * @n: number of bytes; if it is 0, the pointers may be NULL
 */
struct fastcopy_copy {
	void *dst;
	const void *src;
	size_t n;
};

/**
 * fastcopy_copy_list() - make many copies
 * @list: the copies; none of them may write to the list itself
 * @count: number of entries in @list; may be 0
 * @flags: 0 or FASTCOPY_NOCACHE; other bits are ignored
 *
 * Acts as fastcopy_memcpy() on each entry in order, so a later copy may read or
 * overwrite what an earlier one wrote. A long list is faster than that loop, because
 * it prefetches later entries and shares one SIMD section among many. A direct call
 * with a constant @count of one or two, and no flag, is that loop.
 */
void fastcopy_copy_list(const struct fastcopy_copy *list, size_t count, unsigned int flags);

static __always_inline void __fastcopy_copy_list(const struct fastcopy_copy *list, size_t count,
						 unsigned int flags)
{
	struct fastcopy_copy last;

	if (!__FASTCOPY_INLINE || !__fastcopy_known(count == 1 || count == 2) ||
	    !__fastcopy_known(!(flags & FASTCOPY_NOCACHE))) {
		fastcopy_copy_list(list, count, flags);
		return;
	}
	/* Read now, so that the compiler need not keep the list in memory across a copy. */
	last = list[count - 1];
	if (count == 2)
		__fastcopy_memcpy(list->dst, list->src, list->n);
	__fastcopy_memcpy(last.dst, last.src, last.n);
}

/* Under FORTIFY, fortify.h defines it. */
#if defined(__OPTIMIZE__) && !defined(CONFIG_FORTIFY_SOURCE)
#define fastcopy_copy_list(...)	__fastcopy_copy_list(__VA_ARGS__)
#endif

/**
 * fastcopy_copy_rect() - copy rows of one width
 * @dst: where to copy the first row to
 * @dst_pitch: bytes from the start of one row to the next, at @dst; may be negative
 * @src: where to copy the first row from
 * @src_pitch: the same at @src; 0 repeats one row
 * @width: bytes in a row; may be 0
 * @rows: number of rows; may be 0
 * @flags: 0 or FASTCOPY_NOCACHE; other bits are ignored
 *
 * Acts as fastcopy_memcpy() on each row in order. The bytes between rows are not
 * touched. To flip an image, start at its last row and negate its pitch.
 */
void fastcopy_copy_rect(void *dst, ptrdiff_t dst_pitch, const void *src, ptrdiff_t src_pitch,
			size_t width, size_t rows, unsigned int flags);

/**
 * fastcopy_memcpy_nocache() - copy to memory that nobody will read soon
 * @dst: where to copy to; may equal @src, but not overlap it otherwise
 * @src: where to copy from
 * @n: number of bytes
 *
 * Where it is faster on this CPU, whole cache lines go straight to memory, without
 * being fetched first. That is several times slower than fastcopy_memcpy() if @dst
 * is in the cache, and whoever reads @dst next must wait for memory.
 *
 * Afterwards memory is as after fastcopy_memcpy(): the usual barriers publish it.
 * Nothing is promised about persistence.
 *
 * Return: @dst.
 */
void *fastcopy_memcpy_nocache(void *dst, const void *src, size_t n);

/**
 * fastcopy_memset_nocache() - fill memory that nobody will read soon
 * @dst: start of the range
 * @c: the byte; only its low eight bits count
 * @n: number of bytes
 *
 * It is to fastcopy_memset() as fastcopy_memcpy_nocache() is to fastcopy_memcpy().
 *
 * Return: @dst.
 */
void *fastcopy_memset_nocache(void *dst, int c, size_t n);

#endif /* _FASTCOPY_LIST_H */
