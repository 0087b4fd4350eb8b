/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Arrays of 16, 32 and 64-bit values, byte-swapped.
 *
 * No byte is swapped twice, as that would undo a swap in place: what the loops
 * leave is taken in pieces, one for each bit of its length.
 */
#include "asm.h"

dst	.req	x0
src	.req	x1
len	.req	x2

/* Swaps a piece of 2^\bit bytes, if len has one; \size suffixes the access. */
.macro swap_piece bit, rev, reg, size
	tbz	len, \bit, 9f
	ldr\size \reg, [src], 1 << \bit
	\rev	\reg, \reg
	str\size \reg, [dst], 1 << \bit
9:
.endm

/* \rev swaps the elements of a general register. */
.macro swap_bodies bits, rev
	.p2align 4
SYM_FUNC_START(fcpy_swap\bits\()_gpr)
	subs	len, len, 32
	b.lo	.Lunder32_\bits
1:	ldp	x6, x7, [src, 16]
	ldp	x4, x5, [src], 32
.irp reg, x4, x5, x6, x7
	\rev	\reg, \reg
.endr
	stp	x6, x7, [dst, 16]
	stp	x4, x5, [dst], 32
	subs	len, len, 32
	b.hs	1b
.Lunder32_\bits:
	tbz	len, 4, 2f
	ldp	x4, x5, [src], 16
	\rev	x4, x4
	\rev	x5, x5
	stp	x4, x5, [dst], 16
2:	swap_piece 3, \rev, x4
.if \bits == 32
	swap_piece 2, rev, w4
.elseif \bits == 16
	swap_piece 2, rev16, w4
	swap_piece 1, rev16, w4, h
.endif
	ret
SYM_FUNC_END(fcpy_swap\bits\()_gpr)

	.p2align 4
SYM_FUNC_START(fcpy_swap\bits\()_neon)
	sub	len, len, 64
1:	ld1	{v0.16b-v3.16b}, [src]
.irp reg, v0.16b, v1.16b, v2.16b, v3.16b
	rev\bits \reg, \reg
.endr
	st1	{v0.16b-v3.16b}, [dst]
	add	src, src, 64
	add	dst, dst, 64
	subs	len, len, 64
	b.hs	1b
	and	len, len, 63
	b	fcpy_swap\bits\()_gpr
SYM_FUNC_END(fcpy_swap\bits\()_neon)
.endm

	.text
	swap_bodies 16, rev16
	swap_bodies 32, rev32
	swap_bodies 64, rev
