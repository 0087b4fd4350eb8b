/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FASTCOPY_FASTCOPY_H
#define _FASTCOPY_FASTCOPY_H

/**
 * DOC: Promises
 *
 * Every routine may be called from any context: task, softirq, hardirq, NMI,
 * with interrupts off, or inside the caller's own SIMD section. None sleeps,
 * allocates or warns. The exceptions are noinstr code and code that manages
 * FPU state itself, as under fpregs_lock(). Only fastcopy_init() and the calls
 * that allocate and free a pattern or a set have rules of their own.
 *
 * Any alignment and any length will do, and no byte outside the given range
 * is touched. The memory must be ordinary kernel memory, not __user or
 * __iomem. Bytes may be read or written more than once and in any order. If
 * another CPU or a device changes some during the call, the answer may be stale
 * for those bytes, but no result and no access lies outside the range.
 *
 * Time is linear in the length of the input, whatever its contents.
 */

#include <fastcopy/types.h>

/* Compares as LINUX_VERSION_CODE does: FASTCOPY_VERSION >= KERNEL_VERSION(1, 1, 0) */
#define FASTCOPY_VERSION	0x010300

#ifdef __cplusplus
extern "C" {
#endif

/**
 * fastcopy_init() - fit a module's embedded copy of fastcopy to this CPU
 *
 * Call it first in the module's init function. Until then every routine is
 * right, but keeps to general registers. Later calls do nothing, and so does
 * any call in a module that uses fastcopy.ko or in a program.
 *
 * Context: Process context, outside any SIMD section. May sleep.
 */
#ifdef __FASTCOPY_EMBEDDED
void fastcopy_init(void);
#else
static inline void fastcopy_init(void)
{
}
#endif

#include <fastcopy/array.h>
#include <fastcopy/copy.h>
#include <fastcopy/endian.h>
#include <fastcopy/fortify.h>
#include <fastcopy/list.h>
#include <fastcopy/pattern.h>
#include <fastcopy/record.h>
#include <fastcopy/search.h>
#include <fastcopy/set.h>
#include <fastcopy/varint.h>

#ifdef __cplusplus
}
#endif

#endif /* _FASTCOPY_FASTCOPY_H */
