/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Stands in for the headers of the kernel's own string routines, as Debian
 * configures them, so that their source compiles unchanged in user space.
 */
#define CONFIG_ARCH_HAS_FAST_MULTIPLIER
#define CONFIG_HAVE_EFFICIENT_UNALIGNED_ACCESS
#define BITS_PER_LONG	64

#define EXPORT_SYMBOL(name)
#define EXPORT_SYMBOL_NOKASAN(name)

#ifdef __ASSEMBLER__
#include "assembly.inc"
#else
#include <stddef.h>

typedef __UINT8_TYPE__ u8;
typedef __UINT64_TYPE__ u64;

#define __visible
#define get_unaligned(p) ({						\
	unsigned long word;						\
									\
	__builtin_memcpy(&word, p, sizeof(word));			\
	word;								\
})

/* Of the end of lib/string.c, these are not wanted or come as assembly. */
#define __HAVE_ARCH_BCMP
#define __HAVE_ARCH_MEMSCAN
#define __HAVE_ARCH_STRSTR
#define __HAVE_ARCH_STRNSTR
#ifdef __aarch64__
#define __HAVE_ARCH_MEMCMP
#define __HAVE_ARCH_MEMCHR
#endif
#endif
