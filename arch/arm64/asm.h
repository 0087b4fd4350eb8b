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
#include "offsets.inc"

#ifdef __AARCH64EB__
#error "fastcopy does not support big-endian arm64"
#endif

#endif /* _FCPY_ASM_H */
