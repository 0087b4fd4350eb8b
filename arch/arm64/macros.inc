/* SPDX-License-Identifier: GPL-2.0-only */
/* Assembler macros that several families of routines use. */

/* Sets the flags so that "hs" means that \n bytes belong to the long path. */
.macro cmp_long_from n, field, tmp
	adrp	\tmp, __fastcopy_limits + \field
	ldr	\tmp, [\tmp, :lo12:__fastcopy_limits + \field]
	cmp	\n, \tmp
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

/*
 * Goes to \loop with \pos 64 bytes further on, but at \final at the most. Falls through
 * if \pos was at \final already, which is when it overshoots by exactly 64.
 */
.macro next64 pos, final, tmp, loop
	add	\pos, \pos, 64
	cmp	\pos, \final
	b.ls	\loop
	sub	\tmp, \pos, \final
	mov	\pos, \final
	tbz	\tmp, 6, \loop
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
