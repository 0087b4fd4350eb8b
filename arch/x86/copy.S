/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memmove and memcpy, which are one routine: the test for overlap costs less
 * than a second copy of the code would in the instruction cache.
 *
 * Up to 64 bytes everything is loaded before anything is stored, so overlap
 * does not matter; the loads overlap each other to cover a range of sizes
 * without a branch. Longer moves pick a direction, hold the far end of the
 * source in registers, loop towards it, and store it last.
 *
 * The entry tries its methods in this order, by the limits in entry_plan.h:
 * branches, the string instruction, the flat method, the long path, and general
 * registers for the rest.
 */
#include "asm.h"
#include "short.inc"
#include "vector.inc"

#define dst	%rdi
#define src	%rsi
#define len	%rdx

/* Jumps if dst lies within the source. Leaves dst - src in %r9. */
.macro if_upward target
	mov	dst, %r9
	sub	src, %r9
	cmp	len, %r9
	jb	\target
.endm

	.text

	align_function
ENTRY_START(memmove)
	mov	dst, %rax
	cmp	PLAN(COPY_BRANCHES_TO), len
	ja	.Lnot_branches
.Lbranches:
	cmp	$8, %edx
	jb	.L0_to_7

	/* The inner two words lie 8 bytes further in if there are over 16. */
	lea	-1(len), %ecx
	and	$16, %ecx
	shr	%ecx
	mov	(src), %r8
	mov	(src, %rcx), %r9
	mov	-8(src, len), %r11
	lea	(dst, len), dst
	sub	%rcx, len
	mov	-8(src, len), %r10
	mov	%r8, (%rax)
	mov	%r9, (%rax, %rcx)
	mov	%r10, -8(%rax, len)
	mov	%r11, -8(dst)
	RET

	/*
	 * The first, middle and last byte, and then the first and last four. With
	 * under four, those are loaded from the return address and stored in the stack
	 * scratch; see short.inc.
	 */
	.p2align 4
.L0_to_7:
	mov	%edx, %ecx
	shr	%ecx
	test	%edx, %edx
	jz	.Ldone
	movzbl	(src), %r8d
	movzbl	(src, %rcx), %r9d
	movzbl	-1(src, len), %r10d
	lea	4(%rsp), %r11
	cmp	$4, %edx
	cmovb	%r11, src
	lea	-4(%rsp), %r11
	cmovb	%r11, dst
	mov	(src), %r11d
	mov	-4(src, len), %esi
	mov	%r8b, (%rax)
	mov	%r9b, (%rax, %rcx)
	mov	%r10b, -1(%rax, len)
	mov	%r11d, (dst)
	mov	%esi, -4(dst, len)
.Ldone:
	RET

	.p2align 6
.Lnot_branches:
	unless_string_length PLAN(COPY_STRING_FROM), PLAN(COPY_STRING_SPAN), .Lnot_string
	mov	len, %rcx
	if_upward .Lstring_refused
	sub	PLAN(CLIFF_FIRST), %r9d
	test	%r9d, PLAN(CLIFF_MASK)
	jz	.Lmaybe_cliff
	count_path FCPY_PATH_STRING
	rep movsb
	RET

	.p2align 4
.Lflat:
	if_upward .Lbranches
	count_path FCPY_PATH_FLAT
	flat_copy
	RET

	/* The long path knows the cliffs exactly. Under 128 bytes, use general registers. */
.Lmaybe_cliff:
	cmp	$FCPY_THRESHOLD_MIN, len
	jae	fcpy_memmove_long

	/*
	 * That, or an overlap with dst above src, which the string instruction cannot do.
	 * The kernel branches on the length there too, so the flat method would only lose.
	 */
.Lstring_refused:
	cmp	$FCPY_SHORT_MAX, len
	jbe	.Lbranches
	.p2align 5
.Lnot_string:
	cmp	$32, len
	jb	.Lflat
	cmp	PLAN(COPY_LONG_FROM), len
	jae	fcpy_memmove_long
	cmp	$64, len
	ja	fcpy_memmove_gpr
	push	%rbx
	load_32	-32(src, len)
	mov	(src), %rbx
	mov	8(src), %rcx
	mov	16(src), %rdi
	mov	24(src), %rsi
	mov	%rbx, (%rax)
	mov	%rcx, 8(%rax)
	mov	%rdi, 16(%rax)
	mov	%rsi, 24(%rax)
	store_32 -32(%rax, len)
	pop	%rbx
	RET
ENTRY_END(memmove)
SYM_FUNC_ALIAS(FCPY_ENTRY(memcpy), FCPY_ENTRY(memmove))

/* Each loop lies within one cache line: across two it is a seventh slower. */
	align_function
SYM_FUNC_START(fcpy_memmove_gpr)
	mov	dst, %rax
	if_upward .Lbackward

	load_32	-32(src, len)
	lea	-32(dst, len), %rdx
	.p2align 6
.Lforward_32:
	move_words 0, 8, 16, 24
	add	$32, src
	add	$32, dst
	cmp	%rdx, dst
	jb	.Lforward_32
	store_32 0(%rdx)
	RET

	/* Aligned stores are a third faster. Copy the top two words first, to align the loop's. */
.Lbackward:
	lea	(dst, len), %r10
	mov	-8(src, len), %r8
	mov	%r10d, %ecx
	and	$7, %ecx
	sub	%rcx, len
	sub	$8, len
	mov	(src, len), %r9
	mov	%r8, -8(%r10)
	mov	%r9, (dst, len)
	load_32	0(src)
	lea	-32(src, len), src
	lea	-32(dst, len), dst
	.p2align 6
.Lbackward_32:
	move_words 24, 16, 8, 0
	sub	$32, src
	sub	$32, dst
	cmp	%rax, dst
	ja	.Lbackward_32
	store_32 0(%rax)
	RET
SYM_FUNC_END(fcpy_memmove_gpr)

#define src_end	%r8
#define dst_end	%r9
#define delta	%rcx

/*
 * A load that follows a store with the same low 12 address bits waits for it.
 * A forward loop would meet that all the time if dst lay less than this far
 * above src modulo a page, so such ranges are copied backward.
 */
#define ALIAS_WINDOW	512

.macro memmove_body tier
SYM_FUNC_START(fcpy_memmove_\tier)
	mov	dst, %rax
	lea	(src, len), src_end
	lea	(dst, len), dst_end
	cmp	$8 * VL, len
	ja	.Lover_8\@
	.if 4 * VL > FCPY_BODY_MIN
	cmp	$4 * VL, len
	ja	.L4_to_8\@
	.if 2 * VL > FCPY_BODY_MIN
	cmp	$2 * VL, len
	ja	.L2_to_4\@
	vload_run 0, src, V0
	vload_run -VL, src_end, V1
	vstore_run 0, dst, V0
	vstore_run -VL, dst_end, V1
	vleave
	RET
	.endif
.L2_to_4\@:
	vload_run 0, src, V0, V1
	vload_run -2*VL, src_end, V2, V3
	vstore_run 0, dst, V0, V1
	vstore_run -2*VL, dst_end, V2, V3
	vleave
	RET
	.endif
.L4_to_8\@:
	vload_run 0, src, V0, V1, V2, V3
	vload_run -4*VL, src_end, V4, V5, V6, V7
	vstore_run 0, dst, V0, V1, V2, V3
	vstore_run -4*VL, dst_end, V4, V5, V6, V7
	vleave
	RET

.Lover_8\@:
	mov	dst, delta
	sub	src, delta
	cmp	len, delta
	jb	.Lbackward\@
	test	$FCPY_PAGE - ALIAS_WINDOW, delta
	jnz	.Lforward\@
	lea	(delta, len), %r10
	cmp	len, %r10		/* overlapping, with dst below src? */
	jae	.Lbackward\@

	/* Both loops store to aligned addresses; V8 covers what that skips. */
.Lforward\@:
	vload_run 0, src, V8
	vload_run -4*VL, src_end, V4, V5, V6, V7
	or	$VL - 1, dst
	inc	dst
	mov	dst, src
	sub	delta, src
	sub	$4 * VL, dst_end
	.p2align 4
.Lforward_4\@:
	vload_run 0, src, V0, V1, V2, V3
	vstore_run 0, dst, V0, V1, V2, V3
	sub	$-4 * VL, src
	sub	$-4 * VL, dst
	cmp	dst_end, dst
	jb	.Lforward_4\@
	vstore_run 0, dst_end, V4, V5, V6, V7
	vstore_run 0, %rax, V8
	vleave
	RET

.Lbackward\@:
	vload_run 0, src, V4, V5, V6, V7
	vload_run -VL, src_end, V8
	lea	-4 * VL - 1(dst_end), dst
	and	$-VL, dst
	mov	dst, src
	sub	delta, src
	.p2align 4
.Lbackward_4\@:
	vmove	3*VL(src), V3
	vmove	2*VL(src), V2
	vmove	VL(src), V1
	vmove	(src), V0
	vmove	V3, 3*VL(dst)
	vmove	V2, 2*VL(dst)
	vmove	V1, VL(dst)
	vmove	V0, (dst)
	add	$-4 * VL, src
	add	$-4 * VL, dst
	cmp	%rax, dst
	ja	.Lbackward_4\@
	vstore_run 0, %rax, V4, V5, V6, V7
	vstore_run -VL, dst_end, V8
	vleave
	RET
SYM_FUNC_END(fcpy_memmove_\tier)
.endm

	for_each_tier memmove_body
