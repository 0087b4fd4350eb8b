/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memset. Short fills are a few stores from each end that overlap in the
 * middle. Long ones store both ends unaligned and loop over aligned blocks.
 */
#include "asm.h"
#include "vector.inc"

#define dst	%rdi
#define pattern	%rsi
#define len	%rdx

	.text

.macro spread_byte
	movzbl	%sil, %esi
	movabs	$ONES, %rcx
	imul	%rcx, pattern
.endm

.macro fill_32 address:vararg
	.irp	offset, 0, 8, 16, 24
	mov	pattern, \offset + \address
	.endr
.endm

	align_function
ENTRY_START(memset)
	mov	dst, %rax
	cmp	PLAN(FILL_REGISTERS_BELOW), len
	jae	.Lstring
.Lregisters:
	cmp	$32, len
	ja	.Lover_32
	cmp	$4, %edx
	jb	.L0_to_3
	spread_byte
	cmp	$8, %edx
	jb	.L4_to_7
	mov	pattern, (dst)
	mov	pattern, -8(dst, len)
	cmp	$16, %edx
	ja	.L17_to_32
	RET
.L17_to_32:
	mov	pattern, 8(dst)
	mov	pattern, -16(dst, len)
	RET
.L4_to_7:
	mov	%esi, (dst)
	mov	%esi, -4(dst, len)
	RET

	.p2align 4
.L0_to_3:
	test	%edx, %edx
	jz	.Ldone
	mov	%sil, (dst)
	mov	%sil, -1(dst, len)
	shr	%edx
	mov	%sil, (dst, len)
.Ldone:
	RET

	.p2align 5
.Lstring:
	cmp	PLAN(FILL_STRING_BELOW), len
	jae	.Lnot_string
	count_path FCPY_PATH_STRING
	mov	len, %rcx
	xchg	%rax, %rsi
	rep stosb
	mov	%rsi, %rax
	RET

.Lnot_string:
	cmp	$FCPY_THRESHOLD_MIN, len
	jb	.Lregisters
	jmp	fcpy_memset_long

	.p2align 6
.Lover_32:
	cmp	$64, len
	ja	fcpy_memset_gpr
	spread_byte
	fill_32	0(dst)
	fill_32	-32(dst, len)
	RET
ENTRY_END(memset)

SYM_FUNC_START(fcpy_memset_gpr)
	mov	dst, %rax
	spread_byte
	lea	-32(dst, len), %rdx
	fill_32	0(dst)
	add	$32, dst
	and	$-8, dst
	.p2align 4
.Lnext_32:
	prefetcht0 (dst)		/* out of the cache, stores miss one by one */
	fill_32	0(dst)
	add	$32, dst
	cmp	%rdx, dst
	jb	.Lnext_32
	fill_32	0(%rdx)
	RET
SYM_FUNC_END(fcpy_memset_gpr)

.macro vfill_4 base
	.irp	i, 0, 1, 2, 3
	vmove	V0, \i*VL(\base)
	.endr
.endm

.macro memset_body tier
SYM_FUNC_START(fcpy_memset_\tier)
	mov	dst, %rax
	vsplat	%esi, 0
	vmove	V0, (dst)
	cmp	$5 * VL, len
	jb	.Lunder_5\@
	lea	-4 * VL(dst, len), %rdx
	or	$VL - 1, dst
	inc	dst
	.p2align 4
.Lnext_4\@:
	vfill_4	dst
	sub	$-4 * VL, dst
	cmp	%rdx, dst
	jb	.Lnext_4\@
	vfill_4	%rdx
	vleave
	RET

.Lunder_5\@:
	lea	-VL(dst, len), %rdx
.Lnext_1\@:
	vmove	V0, (%rdx)
	sub	$VL, %rdx
	cmp	dst, %rdx
	ja	.Lnext_1\@
	vleave
	RET
SYM_FUNC_END(fcpy_memset_\tier)
.endm

	for_each_tier memset_body
