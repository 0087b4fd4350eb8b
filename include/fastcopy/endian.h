/* SPDX-License-Identifier: GPL-2.0-only */
/* Integers in a byte order. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_ENDIAN_H
#define _FASTCOPY_ENDIAN_H

#ifdef __KERNEL__
#include <linux/swab.h>
#endif
#include <fastcopy/types.h>

/**
 * DOC: Single values
 *
 * fastcopy_put_le32() and its kin store @val at @p, and fastcopy_get_le32()
 * and its kin load from @p, at any alignment.
 *
 * A direct call expands to one inline store or load, with a byte swap if the
 * CPU has the other order. The name in parentheses, or its address, reaches the
 * exported function.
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

/* Without an instruction for it, the builtin calls a helper that a kernel may lack. */
#ifdef __KERNEL__
#define __fastcopy_swap(bits, val)	swab##bits(val)
#else
#define __fastcopy_swap(bits, val)	__builtin_bswap##bits(val)
#endif
#define __fastcopy_keep(bits, val)	(val)

#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define __fastcopy_le	__fastcopy_keep
#define __fastcopy_be	__fastcopy_swap
#else
#define __fastcopy_le	__fastcopy_swap
#define __fastcopy_be	__fastcopy_keep
#endif

#define __FASTCOPY_ACCESSORS(order, bits, convert)			\
static __always_inline void __fastcopy_put_##order##bits(u##bits val,	\
							 void *p)	\
{									\
	val = convert(bits, val);					\
	__builtin_memcpy(p, &val, sizeof(val));				\
}									\
									\
static __always_inline u##bits __fastcopy_get_##order##bits(const void *p) \
{									\
	u##bits val;							\
									\
	__builtin_memcpy(&val, p, sizeof(val));				\
	return convert(bits, val);					\
}

__FASTCOPY_ACCESSORS(le, 16, __fastcopy_le)
__FASTCOPY_ACCESSORS(le, 32, __fastcopy_le)
__FASTCOPY_ACCESSORS(le, 64, __fastcopy_le)
__FASTCOPY_ACCESSORS(be, 16, __fastcopy_be)
__FASTCOPY_ACCESSORS(be, 32, __fastcopy_be)
__FASTCOPY_ACCESSORS(be, 64, __fastcopy_be)
__FASTCOPY_ACCESSORS(host, 16, __fastcopy_keep)
__FASTCOPY_ACCESSORS(host, 32, __fastcopy_keep)
__FASTCOPY_ACCESSORS(host, 64, __fastcopy_keep)

/* Variadic, like all such macros, for the commas in a compound literal */
#define fastcopy_put_le16(...)	__fastcopy_put_le16(__VA_ARGS__)
#define fastcopy_put_le32(...)	__fastcopy_put_le32(__VA_ARGS__)
#define fastcopy_put_le64(...)	__fastcopy_put_le64(__VA_ARGS__)
#define fastcopy_put_be16(...)	__fastcopy_put_be16(__VA_ARGS__)
#define fastcopy_put_be32(...)	__fastcopy_put_be32(__VA_ARGS__)
#define fastcopy_put_be64(...)	__fastcopy_put_be64(__VA_ARGS__)

#define fastcopy_get_le16(...)	__fastcopy_get_le16(__VA_ARGS__)
#define fastcopy_get_le32(...)	__fastcopy_get_le32(__VA_ARGS__)
#define fastcopy_get_le64(...)	__fastcopy_get_le64(__VA_ARGS__)
#define fastcopy_get_be16(...)	__fastcopy_get_be16(__VA_ARGS__)
#define fastcopy_get_be32(...)	__fastcopy_get_be32(__VA_ARGS__)
#define fastcopy_get_be64(...)	__fastcopy_get_be64(__VA_ARGS__)

#endif /* _FASTCOPY_ENDIAN_H */
