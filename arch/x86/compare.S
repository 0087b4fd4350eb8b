/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memcmp and equal.
 *
 * memcmp goes through the range in order, and covers its end by reading again
 * some bytes that it knows to be equal. Byte-swapped, the first two words that
 * differ compare as their bytes do. equal needs no order, so it has no
 * branches that depend on the data.
 */
#include "asm.h"
#include "vector.inc"
#include "scan.inc"

#define left	%rdi
#define right	%rsi
#define len	%rdx

	.text

.macro compare_word offset, index
	.ifb \index
	mov	\offset(left), %rax
	mov	\offset(right), %rcx
	.else
	mov	\offset(left, \index), %rax
	mov	\offset(right, \index), %rcx
	.endif
	cmp	%rcx, %rax
	jne	.Ldiffer
.endm

/* Returns the order of the unequal words in %rax and %rcx. */
.macro return_order
	bswap	%rax
	bswap	%rcx
	cmp	%rcx, %rax
	sbb	%eax, %eax
	or	$1, %eax
	RET
.endm

	.p2align 6
ENTRY_START(memcmp)
	cmp	$8, len
	jb	.L0_to_7
	compare_word 0
	cmp	$16, len
	ja	.Lover_16
	compare_word -8, len
	xor	%eax, %eax
	RET
.Ldiffer:
	return_order

	.p2align 5
.L0_to_7:
	cmp	$2, %edx
	jae	.L2_to_7
	xor	%eax, %eax
	test	%edx, %edx
	jz	.Ldone
	movzbl	(left), %eax
	movzbl	(right), %ecx
	sub	%ecx, %eax
.Ldone:
	RET

	.p2align 4
.L2_to_7:
	cmp	$4, %edx
	jb	.L2_to_3
	mov	(left), %eax
	mov	(right), %ecx
	cmp	%ecx, %eax
	jne	.Ldiffer
	mov	-4(left, len), %eax
	mov	-4(right, len), %ecx
	cmp	%ecx, %eax
	jne	.Ldiffer
	xor	%eax, %eax
	RET
.L2_to_3:
	movzwl	(left), %eax
	movzwl	(right), %ecx
	cmp	%ecx, %eax
	jne	.Ldiffer
	movzbl	-1(left, len), %eax
	movzbl	-1(right, len), %ecx
	sub	%ecx, %eax
	RET

	.p2align 5
.Lover_16:
	compare_word 8
	cmp	$32, len
	ja	.Lover_32
	compare_word -16, len
	compare_word -8, len
	xor	%eax, %eax
	RET

	.p2align 4
.Lover_32:
	compare_word 16
	compare_word 24
	cmp	$64, len
	ja	.Lover_64
	compare_word -32, len
	compare_word -24, len
	compare_word -16, len
	compare_word -8, len
	xor	%eax, %eax
	RET

.Lover_64:
	cmp	LONG_FROM(FC_COMPARE), len
	jae	fc_memcmp_long
	jmp	fc_memcmp_gpr
ENTRY_END(memcmp)

/* Adds to %rax the bits in which two words differ. */
.macro gather_word offset, index
	.ifb \index
	mov	\offset(left), %rcx
	xor	\offset(right), %rcx
	.else
	mov	\offset(left, \index), %rcx
	xor	\offset(right, \index), %rcx
	.endif
	or	%rcx, %rax
.endm

	.p2align 6
ENTRY_START(equal)
	cmp	$8, len
	jb	.Lequal_0_to_7
	mov	(left), %rax
	xor	(right), %rax
	cmp	$16, len
	ja	.Lequal_over_16
	gather_word -8, len
	setz	%al
	RET

.Lequal_0_to_7:
	cmp	$4, %edx
	jb	.Lequal_0_to_3
	mov	(left), %eax
	xor	(right), %eax
	mov	-4(left, len), %ecx
	xor	-4(right, len), %ecx
	or	%ecx, %eax
	setz	%al
	RET

	.p2align 5
.Lequal_0_to_3:
	xor	%eax, %eax
	test	%edx, %edx
	jz	.Lequal_done
	movzbl	-1(left, len), %eax
	xor	-1(right, len), %al
	shr	%edx
	jz	.Lequal_1
	movzwl	(left), %ecx
	xor	(right), %cx
	or	%ecx, %eax
.Lequal_1:
	test	%eax, %eax
.Lequal_done:
	setz	%al
	RET

	.p2align 5
.Lequal_over_16:
	cmp	$32, len
	ja	.Lequal_over_32
.Lequal_17_to_32:
	gather_word 8
	gather_word -16, len
	gather_word -8, len
	setz	%al
	RET

.Lequal_over_32:
	test	%rax, %rax
	jnz	.Lequal_done
	cmp	$64, len
	ja	fc_equal_long
	gather_word 16
	gather_word 24
	gather_word -32, len
	gather_word -24, len
	jmp	.Lequal_17_to_32
ENTRY_END(equal)

/* From here on, scan moves the left pointer and the right one is an offset. */
#define delta	%rsi

.macro word_differs
	mov	(left), %rax
	mov	(left, delta), %rcx
	cmp	%rcx, %rax
.endm

.macro words_differ
	lea	(left, delta), %r8
	mov	(left), %rax
	xor	(%r8), %rax
	.irp	offset, 8, 16, 24, 32, 40, 48, 56
	mov	\offset(left), %rcx
	xor	\offset(%r8), %rcx
	or	%rcx, %rax
	.endr
.endm

	.p2align 6
SYM_FUNC_START(fc_memcmp_gpr)
	add	left, len
	sub	left, right
	scan	words_differ, 64, 1, word_differs, 8, .Lsame
	return_order
.Lsame:
	xor	%eax, %eax
	RET
SYM_FUNC_END(fc_memcmp_gpr)

.macro load_difference offset, to
	vmove	\offset(%r8), V4
	vxor_mem \offset(left), V4, \to
.endm

.macro vector_differs
	lea	(left, delta), %r8
	load_difference 0, V0
	vfind_nonzero
.endm

.macro vectors_differ
	lea	(left, delta), %r8
	vreduce	load_difference, vmerge_nonzero, 4
	vfind_nonzero
.endm

.macro memcmp_body tier
	.p2align 6
SYM_FUNC_START(fc_memcmp_\tier)
	add	left, len
	sub	left, right
	vclear	V15
	scan	vectors_differ, (4*VL), VL, vector_differs, VL, .Ldone\@
	tzcnt	%rax, %rdx
	movzbl	(left, %rdx), %eax
	movzbl	(%r8, %rdx), %ecx
	sub	%ecx, %eax
.Ldone\@:				/* a miss leaves zero in %rax */
	vleave
	RET
SYM_FUNC_END(fc_memcmp_\tier)
.endm

	for_each_tier memcmp_body
