/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * One vocabulary for three instruction sets, so that each routine is written
 * once. VL is the vector length in bytes:
 *
 *   16  sse2    any x86-64 CPU
 *   32  avx2    Haswell, Zen and later
 *   64  avx512  AVX-512F and BW: Zen 4, Sapphire Rapids and later
 *
 * Only registers 0 to 15 are used, so that vzeroupper leaves them all clean.
 * Only lists use masked loads and stores. The other bodies never get less than a
 * whole vector, and a masked-off access to an unmapped page is very slow.
 */

.macro set_length length
	.set	VL, \length
	.irp	i, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
	.if VL == 16
	.set	V\i, %xmm\i
	.elseif VL == 32
	.set	V\i, %ymm\i
	.else
	.set	V\i, %zmm\i
	.endif
	.endr
.endm

/* Expands "\body tier" for each tier in this build. */
.macro for_each_tier body
#if FCPY_HAVE_SSE2
	set_length 16
	\body	sse2
#endif
#if FCPY_HAVE_AVX2
	set_length 32
	\body	avx2
#endif
	set_length 64
	\body	avx512
.endm

/* A load, store or register move, at any alignment */
.macro vmove from, to
	.if VL == 16
	movdqu	\from, \to
	.elseif VL == 32
	vmovdqu	\from, \to
	.else
	vmovdqu64 \from, \to
	.endif
.endm

/* Loads or stores the vectors named, which are consecutive in memory. */
.macro vload_run offset, base, regs:vararg
	.set	.Loffset, \offset
	.irp	reg, \regs
	vmove	.Loffset(\base), \reg
	.set	.Loffset, .Loffset + VL
	.endr
.endm

.macro vstore_run offset, base, regs:vararg
	.set	.Loffset, \offset
	.irp	reg, \regs
	vmove	\reg, .Loffset(\base)
	.set	.Loffset, .Loffset + VL
	.endr
.endm

/* \acc = \acc op \reg, for an operation with one name in every set */
.macro vapply op, reg, acc
	.if VL == 16
	\op	\reg, \acc
	.else
	v\op	\reg, \acc, \acc
	.endif
.endm

/* The same for pxor and por, to which AVX-512 adds an element size */
.macro vlogic op, reg, acc
	.if VL == 64
	v\op\()d \reg, \acc, \acc
	.else
	vapply	\op, \reg, \acc
	.endif
.endm

.macro vclear reg
	vlogic	pxor, \reg, \reg
.endm

/* \to = \mem ^ \reg, where \to is not \reg. SSE2 operands must be aligned. */
.macro vxor_mem mem, reg, to
	.if VL == 16
	movdqu	\mem, \to
	pxor	\reg, \to
	.elseif VL == 32
	vpxor	\mem, \reg, \to
	.else
	vpxord	\mem, \reg, \to
	.endif
.endm

/* Fills vector number \i with the low byte of \r32. */
.macro vsplat r32, i
	.if VL == 16
	movd	\r32, %xmm\i
	punpcklbw %xmm\i, %xmm\i
	pshuflw	$0, %xmm\i, %xmm\i
	punpcklqdq %xmm\i, %xmm\i
	.elseif VL == 32
	vmovd	\r32, %xmm\i
	vpbroadcastb %xmm\i, %ymm\i
	.else
	vpbroadcastb \r32, %zmm\i
	.endif
.endm

/*
 * Sets a bit of %rax for each zero byte of V0, and ZF if there is none.
 * Needs zero in V15; destroys V0.
 */
.macro vfind_zero
	.if VL == 64
	vptestnmb V0, V0, %k1
	kmovq	%k1, %rax
	test	%rax, %rax
	.else
	vapply	pcmpeqb, V15, V0
	vsigns
	test	%eax, %eax
	.endif
.endm

/* The same for bytes that are not zero */
.macro vfind_nonzero
	.if VL == 64
	vptestmb V0, V0, %k1
	kmovq	%k1, %rax
	test	%rax, %rax
	.else
	vapply	pcmpeqb, V15, V0
	vsigns
	xor	$(1 << VL) - 1, %eax
	.endif
.endm

.macro vsigns
	.if VL == 16
	pmovmskb V0, %eax
	.else
	vpmovmskb V0, %eax
	.endif
.endm

/* Ending a section does not do this, and SSE code after it would pay. */
.macro vleave
	.if VL > 16
	vzeroupper
	.endif
.endm
