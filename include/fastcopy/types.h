/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The kernel's names for the types in this API, so that the same headers
 * serve a program that links libfastcopy.a.
 */
#ifndef _FASTCOPY_TYPES_H
#define _FASTCOPY_TYPES_H

#ifdef __KERNEL__
#include <linux/compiler.h>
#include <linux/errno.h>
#include <linux/types.h>
#else
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/cdefs.h>
#include <sys/types.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;

#ifdef __cplusplus
typedef uint64_t u64;
typedef int64_t s64;
#else
/*
 * The type that the program has already given @name, if that is @own, or else
 * the kernel's. "int (name)" takes a function if @name is a type, and an int if not.
 */
#define __FASTCOPY_ADOPT(name, own, kernel)						\
	__typeof__(__builtin_choose_expr(						\
		__builtin_types_compatible_p(void (int (name)), void (int (own))),	\
		(own)0, (kernel)0))

typedef __FASTCOPY_ADOPT(u64, unsigned long, unsigned long long) u64;
typedef __FASTCOPY_ADOPT(s64, long, long long) s64;
#endif
#endif /* __KERNEL__ */

#endif /* _FASTCOPY_TYPES_H */
