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
typedef unsigned long long u64;
typedef long long s64;
#endif

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "fastcopy needs a little-endian kernel: turn off CONFIG_CPU_BIG_ENDIAN"
#endif

#endif /* _FASTCOPY_TYPES_H */
