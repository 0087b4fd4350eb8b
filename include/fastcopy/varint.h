/* SPDX-License-Identifier: GPL-2.0-only */
/* Varints. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_VARINT_H
#define _FASTCOPY_VARINT_H

#include <fastcopy/types.h>

/* The longest varint, in bytes. */
#define FASTCOPY_VARINT_MAX	10

/**
 * fastcopy_put_uvarint() - encode an unsigned varint
 * @val: the value
 * @buf: where to put it
 * @size: room at @buf, in bytes
 *
 * The format is LEB128, as in protobuf: seven bits a byte, lowest first, with
 * the top bit set in every byte but the last. Only the varint's own bytes are
 * written.
 *
 * Return: the number of bytes written, or -ENOSPC with nothing written.
 */
int fastcopy_put_uvarint(u64 val, void *buf, size_t size);

/**
 * fastcopy_get_uvarint() - decode an unsigned varint
 * @val: receives the value; unchanged on error
 * @buf: the encoded bytes
 * @size: number of bytes at @buf; all must be readable, even past the varint
 *
 * Padded forms are accepted: 81 80 00 is 1.
 *
 * Return: the number of bytes in the varint, -ENODATA if it is cut short, or
 * -EOVERFLOW if its tenth byte is neither 0 nor 1.
 */
int fastcopy_get_uvarint(u64 *val, const void *buf, size_t size);

/**
 * fastcopy_put_varint() - encode a signed varint
 * @val: the value
 * @buf: where to put it
 * @size: room at @buf, in bytes
 *
 * The format is zigzag, as in protobuf's sint64: 0, -1, 1, -2 and so on are
 * the unsigned varints 0, 1, 2, 3.
 *
 * Return: as fastcopy_put_uvarint().
 */
int fastcopy_put_varint(s64 val, void *buf, size_t size);

/**
 * fastcopy_get_varint() - decode a signed varint
 * @val: receives the value; unchanged on error
 * @buf: the encoded bytes
 * @size: number of bytes at @buf; all must be readable, even past the varint
 *
 * Return: as fastcopy_get_uvarint().
 */
int fastcopy_get_varint(s64 *val, const void *buf, size_t size);

#endif /* _FASTCOPY_VARINT_H */
