/* SPDX-License-Identifier: GPL-2.0-only */
/* Copy and fill. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_COPY_H
#define _FASTCOPY_COPY_H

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

#endif /* _FASTCOPY_COPY_H */
