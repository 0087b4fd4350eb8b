/* SPDX-License-Identifier: GPL-2.0-only */
/* Integers in a byte order. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_ENDIAN_H
#define _FASTCOPY_ENDIAN_H

#include <fastcopy/types.h>

/**
 * DOC: Single values
 *
 * fastcopy_put_le32() and its kin store @val at @p, and fastcopy_get_le32()
 * and its kin load from @p, at any alignment.
 *
 * A direct call expands to one inline store or load, with a byte swap for
 * big-endian. The name in parentheses, or its address, reaches the exported
 * function.
 */
void fastcopy_put_le16(u16 val, void *p);
void fastcopy_put_le32(u32 val, void *p);
void fastcopy_put_le64(u64 val, void *p);
void fastcopy_put_be16(u16 val, void *p);
void fastcopy_put_be32(u32 val, void *p);
void fastcopy_put_be64(u64 val, void *p);

u16 fastcopy_get_le16(const void *p);
u32 fastcopy_get_le32(const void *p);
u64 fastcopy_get_le64(const void *p);
u16 fastcopy_get_be16(const void *p);
u32 fastcopy_get_be32(const void *p);
u64 fastcopy_get_be64(const void *p);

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

#define __FASTCOPY_ACCESSORS(order, bits, convert)			\
static __always_inline void __fastcopy_put_##order##bits(u##bits val,	\
							 void *p)	\
{									\
	val = convert(val);						\
	__builtin_memcpy(p, &val, sizeof(val));				\
}									\
									\
static __always_inline u##bits __fastcopy_get_##order##bits(const void *p) \
{									\
	u##bits val;							\
									\
	__builtin_memcpy(&val, p, sizeof(val));				\
	return convert(val);						\
}

__FASTCOPY_ACCESSORS(le, 16, (u16))
__FASTCOPY_ACCESSORS(le, 32, (u32))
__FASTCOPY_ACCESSORS(le, 64, (u64))
__FASTCOPY_ACCESSORS(be, 16, __builtin_bswap16)
__FASTCOPY_ACCESSORS(be, 32, __builtin_bswap32)
__FASTCOPY_ACCESSORS(be, 64, __builtin_bswap64)

#define fastcopy_put_le16(val, p)	__fastcopy_put_le16(val, p)
#define fastcopy_put_le32(val, p)	__fastcopy_put_le32(val, p)
#define fastcopy_put_le64(val, p)	__fastcopy_put_le64(val, p)
#define fastcopy_put_be16(val, p)	__fastcopy_put_be16(val, p)
#define fastcopy_put_be32(val, p)	__fastcopy_put_be32(val, p)
#define fastcopy_put_be64(val, p)	__fastcopy_put_be64(val, p)

#define fastcopy_get_le16(p)		__fastcopy_get_le16(p)
#define fastcopy_get_le32(p)		__fastcopy_get_le32(p)
#define fastcopy_get_le64(p)		__fastcopy_get_le64(p)
#define fastcopy_get_be16(p)		__fastcopy_get_be16(p)
#define fastcopy_get_be32(p)		__fastcopy_get_be32(p)
#define fastcopy_get_be64(p)		__fastcopy_get_be64(p)

#endif /* _FASTCOPY_ENDIAN_H */
