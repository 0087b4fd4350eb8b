/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The filter of substring search: finds the first position at which three
 * chosen bytes of the needle are in place, a vector of positions at a time.
 */
#include "asm.h"
#include "vector.inc"
#include "scan.inc"

#define pos	%rdi
#define len	%rsi
#define needle	%rdx
#define probe	%rcx
#define last	%r8
#define start	%r9

	.text

/* Intel splits a vector operation with an indexed operand in two. */
.macro point_at_probes
	lea	(pos, probe), %r10
	lea	(pos, last), %rax
.endm

/* A byte of \to is zero if all three agree at that position. */
.macro load_candidates offset, to
	vxor_mem \offset(pos), V12, \to
	vxor_mem \offset(%r10), V13, V4
	vxor_mem \offset(%rax), V14, V5
	vlogic	por, V4, \to
	vlogic	por, V5, \to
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

.macro filter_body tier
	.p2align 6
SYM_FUNC_START(fcpy_filter_\tier)
	movzbl	(needle), %eax
	vsplat	%eax, 12
	movzbl	(needle, probe), %eax
	vsplat	%eax, 13
	movzbl	(needle, last), %eax
	vsplat	%eax, 14
	vclear	V15
	mov	pos, start
	lea	(pos, len), %rdx
	scan	block_has_candidate, (4*VL), VL, vector_has_candidate, .Lnone\@
	tzcnt	%rax, %rax
	sub	start, pos
	add	pos, %rax
	vleave
	RET
.Lnone\@:
	mov	len, %rax
	vleave
	RET
SYM_FUNC_END(fcpy_filter_\tier)
.endm

	for_each_tier filter_body
