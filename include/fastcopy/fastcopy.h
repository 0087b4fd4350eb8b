/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FASTCOPY_FASTCOPY_H
#define _FASTCOPY_FASTCOPY_H

/**
 * DOC: Promises
 *
 * Every routine may be called from any context: task, softirq, hardirq, NMI,
 * with interrupts off, or inside the caller's own SIMD section. None sleeps,
 * allocates or warns. The exceptions are noinstr code and code that manages
 * FPU state itself, as under fpregs_lock().
 *
 * Any alignment and any length will do, and no byte outside the given range
 * is touched. The memory must be ordinary kernel memory, not __user or
 * __iomem. Bytes may be read or written more than once and in any order, so
 * nothing else may change them during the call.
 *
 * Time is linear in the length of the input, whatever its contents.
 */

#include <fastcopy/copy.h>
#include <fastcopy/endian.h>
#include <fastcopy/pattern.h>
#include <fastcopy/record.h>
#include <fastcopy/search.h>
#include <fastcopy/varint.h>

#endif /* _FASTCOPY_FASTCOPY_H */
