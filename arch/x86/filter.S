/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The filter of substring search: finds the first position at which three
 * chosen bytes of the needle are in place, a vector of positions at a time.
 * It tests only two of them for as long as that rules out most blocks.
 */
#include "asm.h"
#include "probes.h"
#include "vector.inc"
#include "scan.inc"

#define pos	%rdi	/* at the first probe, whose loads become aligned */
#define len	%rsi
#define wary_end %rsi	/* after a false alarm, all three probes are tested up to here */
#define probes	%rdx
#define end	%rdx
#define second	%rcx	/* from the first probe to each other */
#define third	%r8
#define start	%r9

#define KEEP	V11

/* Each false alarm adds this much to wary_end: over so many bytes, pairs save what it cost. */
#define TRIPLES_FOR	2048

	.text

.macro load_splat mem, i
	.if VL == 16
	movq	\mem, %xmm\i
	punpcklqdq %xmm\i, %xmm\i
	.else
	vpbroadcastq \mem, V\i
	.endif
.endm

/* Intel splits a vector operation with an indexed operand in two. */
.macro point_at_probes
	lea	(pos, second), %r10
	lea	(pos, third), %rax
.endm

/*
 * A byte of \to is zero if the first \count probes agree at that position. Unless
 * MASKED is set, all the bits of a byte count.
 */
.macro load_candidates offset, to, count=3
	vxor_mem \offset(pos), V12, \to
	vxor_mem \offset(%r10), V13, V4
	.if \count == 3
	vxor_mem \offset(%rax), V14, V5
	vlogic	por, V5, V4
	.endif
	.if VL == 64
	vpternlogd $0xa8, KEEP, V4, \to		/* (to | V4) & KEEP */
	.else
	vlogic	por, V4, \to
	.if MASKED
	vlogic	pand, KEEP, \to
	.endif
	.endif
.endm

.macro load_pairs offset, to
	load_candidates \offset, \to, 2
.endm

.macro vector_has_candidate
	point_at_probes
	load_candidates 0, V0
	vfind_zero
.endm

.macro block_has_candidate
	point_at_probes
	vreduce	load_candidates, vmerge_zero, 4
	vfind_zero
.endm

/* Goes through the range and returns. %r11 is where its last block starts. */
.macro search masked
	.set	MASKED, \masked
	jmp	.Lmore\@
.Lpair\@:
	add	$TRIPLES_FOR, wary_end
	cmp	%r11, wary_end
	jae	.Ltriples\@
	.p2align 4
.Lwary\@:
	block_has_candidate
	jnz	.Ltriples\@
	add	$4 * VL, pos
	and	$-VL, pos
	cmp	wary_end, pos
	jb	.Lwary\@
	jmp	.Lmore\@
	.p2align 4
.Lpairs\@:
	lea	(pos, second), %r10
	vreduce	load_pairs, vmerge_zero, 4
	vfind_zero
	jnz	.Lpair\@
	add	$4 * VL, pos
	and	$-VL, pos
.Lmore\@:
	cmp	%r11, pos
	jb	.Lpairs\@

	/* The last block, moved back to end where the range does */
	cmp	end, wary_end
	je	.Lnone\@
	cmp	start, %r11
	jb	.Ltriples\@
	mov	%r11, pos
	mov	end, wary_end			/* marks it as the last */
	jmp	.Lpairs\@

.Ltriples\@:
	scan	block_has_candidate, (4*VL), VL, vector_has_candidate, .Lnone\@
	tzcnt	%rax, %rax
	sub	start, pos
	add	pos, %rax
	vleave
	RET
.Lnone\@:
	lea	4 * VL(%r11), %rax
	sub	start, %rax
	vleave
	RET
.endm

.macro filter_body tier
	align_function
SYM_FUNC_START(fcpy_filter_\tier)
	load_splat FCPY_PROBES_KEEP(probes), 11
	load_splat FCPY_PROBES_BYTE(0)(probes), 12
	load_splat FCPY_PROBES_BYTE(1)(probes), 13
	load_splat FCPY_PROBES_BYTE(2)(probes), 14
	vclear	V15
	mov	FCPY_PROBES_AT(0)(probes), %rax
	mov	FCPY_PROBES_AT(1)(probes), second
	mov	FCPY_PROBES_AT(2)(probes), third
	mov	FCPY_PROBES_KEEP(probes), %r10
	add	%rax, pos
	sub	%rax, second
	sub	%rax, third
	mov	pos, start
	lea	(pos, len), end
	lea	-4 * VL(end), %r11
	mov	pos, wary_end

	/* KEEP costs a quarter of the time; nothing with AVX-512, and SSE2 is rare. */
	.if VL == 32
	cmp	$-1, %r10
	jne	.Lmasked\@
	search	0
	.endif
.Lmasked\@:
	search	1
SYM_FUNC_END(fcpy_filter_\tier)
.endm

	for_each_tier filter_body
