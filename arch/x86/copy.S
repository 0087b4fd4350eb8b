/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memmove and memcpy, which share all but their entries.
 *
 * Up to 64 bytes everything is loaded before anything is stored, so overlap
 * does not matter; the loads overlap each other to cover a range of sizes
 * without a branch. Longer moves pick a direction, hold the far end of the
 * source in registers, loop towards it, and store it last.
 *
 * An entry takes the same steps as a call site does; see <fastcopy/inline_copy.h>.
 */
#include "asm.h"
#include "short.inc"
#include "vector.inc"

#define dst	%rdi
#define src	%rsi
#define len	%rdx

/* Jumps if the static key \key, which starts as false, is enabled. */
.macro if_key key, target
#ifdef CONFIG_JUMP_LABEL
.Lsite\@:
	.byte	0x0f, 0x1f, 0x44, 0x00, 0x00	/* the NOP that the kernel expects */
	.pushsection __jump_table, "aw"
	.balign	8
	.long	.Lsite\@ - ., \target - .
	.quad	\key - .
	.popsection
#endif
.endm

/* Jumps if dst lies within the source. Leaves dst - src in %r9. */
.macro if_upward target
	mov	dst, %r9
	sub	src, %r9
	cmp	len, %r9
	jb	\target
.endm

	.text

/* The inner two words lie 8 bytes further in if there are over 16. */
.macro move_8_to_32
	lea	-8(len), %rcx
	cmp	$32 - 8, %rcx
	ja	move_not_8_to_32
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
.endm

/* Each test before rep movsb costs it a cycle, so memcpy leaves out those for overlap. */
.macro copy_entry may_overlap
	mov	dst, %rax
	cmp	PLAN(COPY_REGISTERS_BELOW), len
	jae	.Lstring\@
.Lregisters\@:
	move_8_to_32

	.p2align 6
.Lstring\@:
	mov	len, %rcx
	.if \may_overlap
	if_upward .Lupward\@
	.endif
	if_key	__fastcopy_string_always, .Lsuits\@
	.if \may_overlap
	cmp	PLAN(CLIFF_CLOSE), %r9
	ja	.Lother\@
	.else
	mov	%edi, %r9d
	sub	%esi, %r9d
	.endif
	cmp	PLAN(COPY_STRING_BELOW), len
	jae	.Lother\@
	if_cliff %r9d, .Lother\@
.Lsuits\@:
	count_path FCPY_PATH_STRING
	rep movsb
	RET

	.if \may_overlap
	.p2align 5
.Lupward\@:
	cmp	PLAN(UPWARD_LONG_FROM), len
	jae	fcpy_memmove_long
	cmp	$64, len
	ja	fcpy_memmove_gpr
	.endif
.Lother\@:
	cmp	$FCPY_THRESHOLD_MIN, len
	jae	fcpy_memmove_long
	off_boundary 5
	jmp	.Lregisters\@
.endm

	align_function
ENTRY_START(memmove)
	copy_entry may_overlap=1
ENTRY_END(memmove)

	align_function
ENTRY_START(memcpy)
	copy_entry may_overlap=0
ENTRY_END(memcpy)

/* The entries' other lengths in general registers. %rax holds dst. */
	align_function
SYM_FUNC_START_LOCAL(move_not_8_to_32)
	cmp	$32, len
	ja	.Lover_32
	cmp	$4, %edx
	jb	.L0_to_3
	mov	(src), %r8d
	mov	-4(src, len), %r9d
	mov	%r8d, (dst)
	mov	%r9d, -4(dst, len)
	RET

	.p2align 4
.L0_to_3:
	test	%edx, %edx
	jz	.Ldone
	mov	%edx, %ecx
	shr	%ecx
	movzbl	(src), %r8d
	movzbl	(src, %rcx), %r9d
	movzbl	-1(src, len), %r10d
	mov	%r8b, (dst)
	mov	%r9b, (dst, %rcx)
	mov	%r10b, -1(dst, len)
.Ldone:
	RET

	.p2align 5
.Lover_32:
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
SYM_FUNC_END(move_not_8_to_32)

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
