/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What the arm64 assembly files share.
 *
 * All of them assume ARMv8.0-A, little-endian, and memory that allows
 * unaligned access. They use x0-x17, v0-v7 and v16-v31 only, so that they
 * need no stack, in the kernel or under the user-space calling convention.
 */
#ifndef _FC_ASM_H
#define _FC_ASM_H

#include <linux/cfi_types.h>
#include <linux/linkage.h>

#include "config.h"

#ifdef __AARCH64EB__
#error "fastcopy does not support big-endian arm64"
#endif

/* Only an exported entry can be called through a pointer, and has a type. */
#ifdef FC_WRAPPED
#define ENTRY_START(name)	SYM_FUNC_START(FC_ENTRY(name))
#else
#define ENTRY_START(name)	SYM_TYPED_FUNC_START(FC_ENTRY(name))
#endif
#define ENTRY_END(name)	SYM_FUNC_END(FC_ENTRY(name))

/* Sets the flags so that "hs" means that \n bytes belong to the long path. */
.macro cmp_long_from n, family, tmp
	adrp	\tmp, fc_long_from + 8 * \family
	ldr	\tmp, [\tmp, :lo12:fc_long_from + 8 * \family]
	cmp	\n, \tmp
.endm

/* Fills \xreg with the low byte of \wreg, its own lower half. */
.macro broadcast xreg, wreg
	and	\wreg, \wreg, 0xff
	orr	\wreg, \wreg, \wreg, lsl 8
	orr	\wreg, \wreg, \wreg, lsl 16
	orr	\xreg, \xreg, \xreg, lsl 32
.endm

/* Counts the zero bits below the lowest one. */
.macro trailing_zeros reg
	rbit	\reg, \reg
	clz	\reg, \reg
.endm

/* \out = \a op \b, on sixteen bytes; the arguments are register numbers. */
.macro bytewise op, out, a, b
	\op	v\out\().16b, v\a\().16b, v\b\().16b
.endm

/* Compares the 64 bytes at \base with vector number \byte, into v0-v3. */
.macro match64 base, byte
	ldp	q0, q1, [\base]
	ldp	q2, q3, [\base, 32]
.irp i, 0, 1, 2, 3
	bytewise cmeq, \i, \i, \byte
.endr
.endm

/* \out = the union of four vectors, by number. Clobbers v31. */
.macro union4 out, a, b, c, d
	bytewise orr, 31, \a, \b
	bytewise orr, \out, \c, \d
	bytewise orr, \out, \out, 31
.endm

/* Makes \xreg non-zero if any byte of v30 is. */
.macro any_of_v30 xreg
	umaxp	v30.4s, v30.4s, v30.4s
	fmov	\xreg, d30
.endm

/* Gathers one bit from each of the 64 bytes, 0 or 0xff, of v0-v3. */
.macro bitmap_of_v0_v3 xreg
	mov	\xreg, 0x0201
	movk	\xreg, 0x0804, lsl 16
	movk	\xreg, 0x2010, lsl 32
	movk	\xreg, 0x8040, lsl 48
	dup	v31.2d, \xreg
.irp i, 0, 1, 2, 3
	bytewise and, \i, \i, 31
.endr
	bytewise addp, 0, 0, 1
	bytewise addp, 2, 2, 3
	bytewise addp, 0, 0, 2
	bytewise addp, 0, 0, 0
	fmov	\xreg, d0
.endm

/* The index of the first of the 64 bytes of v0-v3 that is not zero. */
.macro first_nonzero_of_v0_v3 xreg
.irp i, 0, 1, 2, 3
	bytewise cmtst, \i, \i, \i
.endr
	bitmap_of_v0_v3 \xreg
	trailing_zeros \xreg
.endm

#endif /* _FC_ASM_H */
