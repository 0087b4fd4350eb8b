/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * count_byte. Each byte of four vectors counts its own matches, and these
 * counters are added into 64-bit totals before any can overflow.
 */
#include "asm.h"
#include "vector.inc"

#define pos	%rdi
#define len	%rdx
#define stop	%rcx

#define pattern	V14
#define zero	V15
#define total	V13

/* So many rounds that the four counters' sum still fits a byte */
#define ROUNDS	63

	.section .rodata
	.p2align 6
.Lkeep_last:	/* ORed into a difference, hides all but its last bytes */
	.fill	64, 1, 0xff
	.fill	64, 1, 0

	.text

/* Adds one to each byte of \counter where \data equals \wanted. */
.macro count_equal data, wanted, counter
	.if VL == 16
	movdqu	\data, V4
	pcmpeqb	\wanted, V4
	psubb	V4, \counter
	.elseif VL == 32
	vpcmpeqb \data, \wanted, V4
	vpsubb	V4, \counter, \counter
	.else
	vpcmpeqb \data, \wanted, %k1
	vpsubb	V12, \counter, \counter{%k1}
	.endif
.endm

.macro add_to_total counter
	vapply	psadbw, zero, \counter
	vapply	paddq, \counter, total
.endm

.macro count_body tier
	align_function
SYM_FUNC_START(fcpy_count_byte_\tier)
	vsplat	%esi, 14
	vclear	zero
	vclear	total
	.if VL == 64
	vpternlogd $0xff, V12, V12, V12	/* -1 in every byte */
	.endif

.Lbatch\@:
	vclear	V0
	mov	$ROUNDS * 4 * VL, %ecx
	cmp	len, stop
	cmova	len, stop
	and	$-4 * VL, stop
	jz	.Lunder_4\@
	sub	stop, len
	add	pos, stop
	vclear	V1
	vclear	V2
	vclear	V3
	.p2align 5
.Lround\@:
	count_equal (pos), pattern, V0
	count_equal VL(pos), pattern, V1
	count_equal 2*VL(pos), pattern, V2
	count_equal 3*VL(pos), pattern, V3
	sub	$-4 * VL, pos
	cmp	stop, pos
	jb	.Lround\@
	vapply	paddb, V1, V0
	vapply	paddb, V3, V2
	vapply	paddb, V2, V0
	add_to_total V0
	jmp	.Lbatch\@

.Lvector\@:
	count_equal (pos), pattern, V0
	add	$VL, pos
	sub	$VL, len
.Lunder_4\@:
	cmp	$VL, len
	ja	.Lvector\@

	/* The last vector of the range, less the bytes already counted */
	lea	.Lkeep_last + 64 - VL(%rip), %rax
	add	len, %rax
	add	len, pos
	vxor_mem -VL(pos), pattern, V1
	vmove	(%rax), V2
	vlogic	por, V2, V1
	count_equal V1, zero, V0
	add_to_total V0

	.if VL == 64
	vextracti64x4 $1, %zmm13, %ymm0
	vpaddq	%ymm0, %ymm13, %ymm13
	.endif
	.if VL >= 32
	vextracti128 $1, %ymm13, %xmm0
	vpaddq	%xmm0, %xmm13, %xmm13
	vpshufd	$0xee, %xmm13, %xmm0
	vpaddq	%xmm13, %xmm0, %xmm0
	vmovq	%xmm0, %rax
	.else
	pshufd	$0xee, %xmm13, %xmm0
	paddq	%xmm13, %xmm0
	movq	%xmm0, %rax
	.endif
	vleave
	RET
SYM_FUNC_END(fcpy_count_byte_\tier)
.endm

	for_each_tier count_body
