/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What the arm64 assembly files share.
 *
 * All of them assume ARMv8.0-A, little-endian, and memory that allows
 * unaligned access. They use x0-x17, v0-v7 and v16-v31 only, so that they
 * need no stack, in the kernel or under the user-space calling convention.
 */
#ifndef _FCPY_ASM_H
#define _FCPY_ASM_H

#include "compat.h"
#include "config.h"

#ifdef __AARCH64EB__
#error "fastcopy does not support big-endian arm64"
#endif

/* Only an exported entry can be called through a pointer, and has a type. */
#ifdef FCPY_WRAPPED
#define ENTRY_START(name)	SYM_FUNC_START(FCPY_ENTRY(name))
#else
#define ENTRY_START(name)	SYM_TYPED_FUNC_START(FCPY_ENTRY(name))
#endif
#define ENTRY_END(name)	SYM_FUNC_END(FCPY_ENTRY(name))

#endif /* _FCPY_ASM_H */
