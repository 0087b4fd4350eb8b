/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Byte-swapping copies of 16, 32 and 64-bit elements.
 *
 * In place, an element swapped twice would be wrong. So the vector bodies load
 * their last vector, which may overlap the one before, ahead of any store, and
 * the general-register bodies never overlap at all.
 */
#include "asm.h"
#include "vector.inc"

#define dst	%rdi
#define src	%rsi
#define len	%rdx

	.text

/* Swaps each element of the word at \offset. */
.macro swap_word bits, offset
	mov	\offset(src), %rax
	.if \bits == 16
	mov	%rax, %rcx
	shr	$8, %rax
	and	%r8, %rcx
	and	%r8, %rax
	shl	$8, %rcx
	or	%rcx, %rax
	.else
	bswap	%rax
	.endif
	.if \bits == 32
	rol	$32, %rax
	.endif
	mov	%rax, \offset(dst)
.endm

.macro swap_element bits
	.if \bits == 16
	movzwl	(src), %eax
	rol	$8, %ax
	mov	%ax, (dst)
	.elseif \bits == 32
	mov	(src), %eax
	bswap	%eax
	mov	%eax, (dst)
	.else
	swap_word 64, 0
	.endif
.endm

.macro advance bytes
	add	$\bytes, src
	add	$\bytes, dst
	sub	$\bytes, len
.endm

.macro swap_gpr bits
SYM_FUNC_START(fcpy_swap\bits\()_gpr)
	sub	$32, len
	jb	.Lunder_32\@
	.if \bits == 16
	movabs	$0x00ff00ff00ff00ff, %r8
	.endif
	.p2align 4
.Lnext_32\@:
	.irp	offset, 0, 8, 16, 24
	swap_word \bits, \offset
	.endr
	advance	32
	jae	.Lnext_32\@
.Lunder_32\@:
	add	$32, len
	jz	.Ldone\@
.Lnext_element\@:
	swap_element \bits
	advance	(\bits/8)
	jnz	.Lnext_element\@
.Ldone\@:
	RET
SYM_FUNC_END(fcpy_swap\bits\()_gpr)
.endm

	swap_gpr 16
	swap_gpr 32
	swap_gpr 64

	.section .rodata
	.p2align 4
.Lorder16:
	.byte	1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14
.Lorder32:
	.byte	3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12
.Lorder64:
	.byte	7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8

	.text

/* pshufb came with SSSE3, which level 2 promises. */
#define HAVE_PSHUFB	(VL > 16 || FCPY_LEVEL >= 2)

.macro vswap bits, reg
	.if HAVE_PSHUFB
	vapply	pshufb, V15, \reg
	.else
	.if \bits == 32
	pshuflw	$0xb1, \reg, \reg
	pshufhw	$0xb1, \reg, \reg
	.elseif \bits == 64
	pshuflw	$0x1b, \reg, \reg
	pshufhw	$0x1b, \reg, \reg
	.endif
	movdqa	\reg, V15
	psllw	$8, \reg
	psrlw	$8, V15
	por	V15, \reg
	.endif
.endm

.macro swap_vector bits, offset
	vmove	\offset(src), V0
	vswap	\bits, V0
	vmove	V0, \offset(dst)
.endm

.macro swap_body tier, bits
SYM_FUNC_START(fcpy_swap\bits\()_\tier)
	.if VL == 64
	vbroadcasti32x4 .Lorder\bits(%rip), V15
	.elseif VL == 32
	vbroadcasti128 .Lorder\bits(%rip), V15
	.elseif HAVE_PSHUFB
	movdqa	.Lorder\bits(%rip), V15
	.endif
	lea	-VL(src, len), %rcx
	lea	-VL(dst, len), %rax
	vmove	(%rcx), V1
	sub	$4 * VL, len
	jb	.Lunder_4\@
	.p2align 4
.Lnext_4\@:
	.irp	i, 0, 1, 2, 3
	swap_vector \bits, \i*VL
	.endr
	advance	(4*VL)
	jae	.Lnext_4\@
.Lunder_4\@:
	cmp	%rax, dst
	jae	.Llast\@
	swap_vector \bits, 0
	add	$VL, src
	add	$VL, dst
	jmp	.Lunder_4\@
.Llast\@:
	vswap	\bits, V1
	vmove	V1, (%rax)
	vleave
	RET
SYM_FUNC_END(fcpy_swap\bits\()_\tier)
.endm

.macro swap_bodies tier
	swap_body \tier, 16
	swap_body \tier, 32
	swap_body \tier, 64
.endm

	for_each_tier swap_bodies
