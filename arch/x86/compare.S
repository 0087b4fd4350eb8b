/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memcmp, equal, and the bodies that find where two ranges differ.
 *
 * memcmp goes through the range in order, and covers its end by reading again
 * some bytes that it knows to be equal. Byte-swapped, the first two words that
 * differ compare as their bytes do. equal needs no order, so it has no
 * branches that depend on the data.
 */
#include "asm.h"
#include "vector.inc"
#include "scan.inc"
#include "words.inc"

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

.macro test_word offset
	mov	\offset(left), %rax
	cmp	\offset(right), %rax
.endm

.macro advance by
	add	\by, left
	add	\by, right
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

.macro compare_rest hit
	test_rest test_word, \hit, advance
	hit_ladder \hit, right
	mov	(right), %rcx
	return_order
.endm

	align_function
ENTRY_START(memcmp)
	cmp	$8, len
	jb	.L0_to_7
	compare_word 0
	cmp	$32, len
	ja	.Lover_32

	/* The inner two words lie 8 bytes further in if there are over 16. */
	lea	-1(len), %r8d
	and	$16, %r8d
	shr	%r8d
	compare_word 0, %r8
	sub	%r8, len
	compare_word -8, len
	add	%r8, len
	compare_word -8, len
	xor	%eax, %eax
	RET
.Ldiffer:
	return_order

	.p2align 6
.L0_to_7:
	cmp	$4, %edx
	jae	.L4_to_7
	cmp	$1, %edx
	jb	.Lequal
	je	.Llast_byte
	movzwl	(left), %eax
	movzwl	(right), %ecx
	cmp	%ecx, %eax
	jne	.Ldiffer
.Llast_byte:
	movzbl	-1(left, len), %eax
	movzbl	-1(right, len), %ecx
	sub	%ecx, %eax
	RET

	.p2align 5
.L4_to_7:
	mov	(left), %eax
	mov	(right), %ecx
	cmp	%ecx, %eax
	jne	.Ldiffer
	mov	-4(left, len), %eax
	mov	-4(right, len), %ecx
	cmp	%ecx, %eax
	jne	.Ldiffer
.Lequal:
	xor	%eax, %eax
	RET

	.p2align 6
.Lover_32:
	compare_word 8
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

	.p2align 4
.Lover_64:
	test_words test_word, .Lentry_hit, 4, 5, 6, 7
	cmp	PLAN(COMPARE_LONG_FROM), len
	jae	fcpy_memcmp_long
	compare_rest .Lentry_hit
ENTRY_END(memcmp)

	align_function
SYM_FUNC_START(fcpy_memcmp_gpr)
	test_words test_word, .Lbody_hit, 0, 1, 2, 3, 4, 5, 6, 7
	compare_rest .Lbody_hit
SYM_FUNC_END(fcpy_memcmp_gpr)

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

	align_function
ENTRY_START(equal)
	cmp	$4, len
	jb	.Lequal_0_to_3
	cmp	$8, len
	jb	.Lequal_4_to_7
	mov	(left), %rax
	xor	(right), %rax
	cmp	$16, len
	ja	.Lequal_over_16
	gather_word -8, len
	setz	%al
	RET

.Lequal_4_to_7:
	mov	(left), %eax
	xor	(right), %eax
	mov	-4(left, len), %ecx
	xor	-4(right, len), %ecx
	or	%ecx, %eax
	setz	%al
	RET

	.p2align 6
.Lequal_0_to_3:
	test	%edx, %edx
	jz	.Lequal_done
	movzbl	(left), %eax
	xor	(right), %al
	movzbl	-1(left, len), %ecx
	xor	-1(right, len), %cl
	or	%ecx, %eax
	shr	%edx
	movzbl	(left, len), %ecx
	xor	(right, len), %cl
	or	%ecx, %eax
.Lequal_done:
	setz	%al
	RET

	.p2align 6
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
	ja	fcpy_equal_long
	gather_word 16
	gather_word 24
	gather_word -32, len
	gather_word -24, len
	jmp	.Lequal_17_to_32
ENTRY_END(equal)

/* scan moves only the left pointer, so the right one becomes an offset. */
#define delta	%rsi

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
	vreduce	load_difference, vmerge_nonzero, 8
	vfind_nonzero
.endm

.macro mismatch_body tier
	align_function
SYM_FUNC_START(fcpy_mismatch_\tier)
	add	left, len
	sub	left, right
	vclear	V15
	scan	vectors_differ, (8*VL), VL, vector_differs, .Ldone\@
	tzcnt	%rax, %rax
	add	left, %rax
.Ldone\@:				/* a miss leaves zero in %rax */
	vleave
	RET
SYM_FUNC_END(fcpy_mismatch_\tier)
.endm

	for_each_tier mismatch_body
