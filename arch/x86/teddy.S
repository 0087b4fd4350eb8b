/* SPDX-License-Identifier: GPL-2.0-only */
/* Teddy, the vector filter of small sets; see teddy.h. The sse2 body needs SSSE3. */
#include "asm.h"
#include "teddy.h"
#include "vector.inc"

#define start	%rdi
#define len	%rsi
#define tables	%rdx
#define pos	%r8
#define last	%r9

/* The tables are in V6 to V13. */
#define LOW_4	V14

	.text

.macro load_table i, reg
	.if VL == 16
	movdqu	16 * \i(tables), \reg
	.elseif VL == 32
	vbroadcasti128 16 * \i(tables), \reg
	.else
	vbroadcasti32x4 16 * \i(tables), \reg
	.endif
.endm

/* Keeps the bits of V0 that \table has for the low nibbles of \index. Destroys \index. */
.macro require index, table
	vlogic	pand, LOW_4, \index
	.if VL == 16
	movdqa	\table, V3
	pshufb	\index, V3
	.else
	vpshufb	\index, \table, V3
	.endif
	.if FIRST
	vmove	V3, V0
	.else
	vlogic	pand, V3, V0
	.endif
	.set	FIRST, 0
.endm

.macro require_byte offset, low, high
	vmove	\offset(pos), V1
	.if VL == 16
	movdqa	V1, V2
	psrlw	$4, V2
	.else
	vpsrlw	$4, V1, V2
	.endif
	require	V1, \low
	require	V2, \high
.endm

.macro teddy_body tier
	align_function
SYM_FUNC_START(fcpy_teddy_\tier)
	load_table 0, V6
	load_table 1, V7
	load_table 2, V8
	load_table 3, V9
	load_table 4, V10
	load_table 5, V11
	load_table 6, V12
	load_table 7, V13
	mov	$0x0f, %eax
	vsplat	%eax, 14
	vclear	V15
	mov	start, pos
	lea	-VL(start, len), last

	.p2align 4
.Lvector\@:
	.set	FIRST, 1
	require_byte 0, V6, V7
	require_byte 1, V8, V9
	require_byte 2, V10, V11
	require_byte 3, V12, V13
	vfind_nonzero
	jnz	.Lpassed\@
	add	$VL, pos
	cmp	last, pos
	jbe	.Lvector\@

	/* The last vector is moved back to end where the range does. */
	lea	VL(last), %rax
	cmp	%rax, pos
	mov	last, pos
	jb	.Lvector\@
	mov	len, %rax
	vleave
	RET

.Lpassed\@:
	tzcnt	%rax, %rax
	sub	start, pos
	add	pos, %rax
	vleave
	RET
SYM_FUNC_END(fcpy_teddy_\tier)
.endm

	for_each_tier teddy_body
