/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The bodies of lists and rectangles. Each is a loop around one copy, which is
 * inline, so that a short one costs no call. A copy's ranges are disjoint or the
 * same, so it runs forward, and its loads and stores may come in any order.
 *
 * A copy is a macro. It takes %rax, src and len, may destroy the registers that a
 * callee may, and ends each of its paths with the macro \next, or with
 * string_then_\next, which first runs rep movsb.
 *
 * A load after that instruction starts late, and the next one would wait for it: a
 * tenth of a copy's time on Zen 5. So both loops have their next operands ready.
 */
#include "asm.h"
#include "batch.h"
#include "short.inc"
#include "vector.inc"

#define dst		%rdi
#define src		%rsi
#define len		%rdx
#define string_from	%r14

	.text

/* Jumps to \instead if the copy may be on a cliff. */
.macro copy_by_string next, instead
	mov	%eax, %ecx
	sub	%esi, %ecx
	if_cliff %ecx, \instead
	count_path FCPY_PATH_STRING
	mov	%rax, dst
	mov	len, %rcx
	string_then_\next
.endm

/* Each body has this much at its stack pointer, which nothing reads. */
#define SPARE	16

/* And above that, whether its copies are equally long */
#define even	SPARE(%rsp)

/* Equal lengths of 8 to 32 bytes take four words, which overlap as they must. len is under 64. */
.macro copy_if_even next
	cmpb	$0, even
	je	.Lother\@
	lea	-8(len), %ecx
	cmp	$32 - 8, %ecx
	ja	.Lother\@
	lea	-1(len), %ecx
	and	$16, %ecx
	shr	%ecx			/* how far the inner words lie from the outer ones */
	mov	len, %rdi
	sub	%rcx, %rdi
	mov	(src), %r8
	mov	(src, %rcx), %r9
	mov	-8(src, %rdi), %r10
	mov	-8(src, len), %r11
	mov	%r8, (%rax)
	mov	%r9, (%rax, %rcx)
	mov	%r10, -8(%rax, %rdi)
	mov	%r11, -8(%rax, len)
	\next
.Lother\@:
.endm

/* Points %rdi at the last whole \width bytes from \base, or else at \spare. */
.macro last_piece width, base, spare
	mov	%edx, %edi
	and	$-\width, %edi
	lea	-\width(\base, %rdi), %rdi
	cmovz	\spare, %rdi
.endm

/*
 * Other copies take no branch on the length, since in a list that does vary.
 * They move the last byte, the last whole two and four, and up to three whole words.
 * A piece that the length has no room for is loaded from the stack, and stored in SPARE.
 * The widest go last, so that a later load can be forwarded.
 */
.macro copy_under_32 next
	copy_if_even \next
	test	len, len
	jz	.Lempty\@
	lea	SPARE + 8(%rsp), %r11
	movzbl	-1(src, len), %r8d
	last_piece 2, src, %r11
	movzwl	(%rdi), %r9d
	last_piece 4, src, %r11
	mov	(%rdi), %r10d
	mov	%edx, %ecx
	and	$-8, %ecx
	cmovz	%r11, src
	mov	-8(src, %rcx), %r11
	shr	$4, %ecx
	mov	(src, %rcx, 8), %rcx
	mov	(src), src

	mov	%r8b, -1(%rax, len)
	last_piece 2, %rax, %rsp
	mov	%r9w, (%rdi)
	last_piece 4, %rax, %rsp
	mov	%r10d, (%rdi)
	lea	8(%rsp), %rdi
	and	$-8, %edx
	cmovnz	%rax, %rdi
	mov	src, (%rdi)
	mov	%r11, -8(%rdi, len)
	shr	$4, %edx
	mov	%rcx, (%rdi, len, 8)
.Lempty\@:
	\next
.endm

.macro copy_in_registers next
	cmp	string_from, len
	jb	.Lregisters\@
	copy_by_string \next, .Lregisters\@

	.p2align 4
.Lregisters\@:
	cmp	$32, len
	jae	.Lwords\@
	copy_under_32 \next

	.p2align 4
.Lwords\@:
	load_32	-32(src, len)
	mov	%rax, dst
	lea	-32(%rax, len), %rdx
.Lnext_32\@:
	move_words 0, 8, 16, 24
	add	$32, src
	add	$32, dst
	cmp	%rdx, dst
	jb	.Lnext_32\@
	store_32 0(%rdx)
	\next
.endm

#define src_end	%r8
#define dst_end	%r9

.macro copy_in_vectors next
	.if VL == 64
	cmp	$VL, len
	jae	.Lvectors\@
	copy_if_even \next

	/* A mask of len bytes. With none, a NULL pointer would be very slow. */
	test	len, len
	jz	.Lempty\@
	xor	%ecx, %ecx
	bts	len, %rcx
	dec	%rcx
	kmovq	%rcx, %k1
	vmovdqu8 (src), %zmm0{%k1}{z}
	vmovdqu8 %zmm0, (%rax){%k1}
.Lempty\@:
	\next
	.else
	cmp	$32, len
	jae	.Lvectors\@
	copy_under_32 \next
	.endif

	.p2align 4
.Lvectors\@:
	lea	(src, len), src_end
	lea	(%rax, len), dst_end
	cmp	$4 * VL, len
	ja	.Lover_4\@
	.if VL > 16
	cmp	$2 * VL, len
	ja	.L2_to_4\@
	vload_run 0, src, V0
	vload_run -VL, src_end, V1
	vstore_run 0, %rax, V0
	vstore_run -VL, dst_end, V1
	\next
	.endif
.L2_to_4\@:
	vload_run 0, src, V0, V1
	vload_run -2*VL, src_end, V2, V3
	vstore_run 0, %rax, V0, V1
	vstore_run -2*VL, dst_end, V2, V3
	\next

.Lover_4\@:
	cmp	$8 * VL, len
	ja	.Lover_8\@
	vload_run 0, src, V0, V1, V2, V3
	vload_run -4*VL, src_end, V4, V5, V6, V7
	vstore_run 0, %rax, V0, V1, V2, V3
	vstore_run -4*VL, dst_end, V4, V5, V6, V7
	\next

.Lover_8\@:
	cmp	string_from, len
	jb	.Lloop\@
	copy_by_string \next, .Lloop\@

	/* The loop stores to aligned addresses; the first vector covers what that skips. */
.Lloop\@:
	vload_run 0, src, V0
	vstore_run 0, %rax, V0
	lea	VL(%rax), dst
	and	$-VL, dst
	sub	%rax, src
	add	dst, src
	sub	$4 * VL, dst_end
	.p2align 4
.Lnext_4\@:
	vload_run 0, src, V0, V1, V2, V3
	vstore_run 0, dst, V0, V1, V2, V3
	sub	$-4 * VL, src
	sub	$-4 * VL, dst
	cmp	dst_end, dst
	jb	.Lnext_4\@
	vload_run -4*VL, src_end, V0, V1, V2, V3
	vstore_run 0, dst_end, V0, V1, V2, V3
	\next
.endm

#define entry		%rbx
#define list_end	%r12
#define room		%r13
#define second		%r15
#define AHEAD(field)	FCPY_AHEAD * FCPY_COPY_SIZE + FCPY_COPY_##field(entry)

.macro load_entry source
	mov	FCPY_COPY_N(entry), len
	mov	FCPY_COPY_DST(entry), %rax
	mov	FCPY_COPY_SRC(entry), \source
.endm

.macro leave_list has_room
	add	$SPARE + 8, %rsp
	.if \has_room
	pop	room
	.endif
	pop	second
	pop	string_from
	pop	list_end
	pop	entry
.endm

/* \leave tidies up the vector registers. Only a body that uses them \has_room to count. */
.macro list_body tier, copy, has_room, leave
	.macro next_entry_\tier
	add	$FCPY_COPY_SIZE, entry
	cmp	list_end, entry
	jb	.Lentry_\tier
	jmp	.Llist_stop_\tier
	.endm

	.macro string_then_next_entry_\tier
	add	$FCPY_COPY_SIZE, entry
	cmp	list_end, entry
	jae	.Llast_string_\tier
	load_entry %r8
	rep movsb
	mov	%r8, src
	jmp	.Lloaded_\tier
	.endm

	align_function
SYM_FUNC_START(fcpy_list_\tier)
	push	entry
	push	list_end
	push	string_from
	push	second
	.if \has_room
	push	room
	mov	%r9, room
	.endif
	push	%r8
	sub	$SPARE, %rsp
	mov	%rdi, entry
	mov	%rsi, list_end
	mov	%rdx, string_from
	/* The offset of the second pointer to prefetch. If that is the source again, it is free. */
	movzbl	%cl, %ecx
	imul	$FCPY_COPY_SRC - FCPY_COPY_DST, %rcx, second

	.p2align 4
.Lentry_\tier:
	load_entry src
.Lloaded_\tier:
	lea	AHEAD(DST), %rcx
	cmp	list_end, %rcx
	jae	.Lprefetched\@
	mov	FCPY_AHEAD * FCPY_COPY_SIZE + FCPY_COPY_DST(entry, second), %r8
	mov	AHEAD(SRC), %r9
	mov	AHEAD(N), %rcx
	/* Not prefetchw, which older Intel CPUs lack. A line that no other core has comes writable. */
	prefetcht0 (%r9)
	prefetcht0 (%r8)
	prefetcht0 -1(%r9, %rcx)
	prefetcht0 -1(%r8, %rcx)
.Lprefetched\@:
	.if \has_room
	lea	FCPY_COPY_COST(len), %rcx
	sub	%rcx, room
	jb	.Lno_room\@
	.else
	cmp	$FCPY_ENTRY_LONGEST, len
	ja	.Lno_room\@
	.endif
	\copy	next_entry_\tier

.Lno_room\@:
	.if \has_room
	add	%rcx, room
	jmp	.Llist_stop_\tier
	.else
	mov	entry, %rdi
	mov	list_end, %rsi
	leave_list 0
	jmp	fcpy_list_long
	.endif

.Llast_string_\tier:
	rep movsb
.Llist_stop_\tier:
	.if \has_room
	\leave
	mov	entry, %rax
	mov	room, %rdx
	.endif
	leave_list \has_room
	RET
SYM_FUNC_END(fcpy_list_\tier)
.endm

#define width		%rbx
#define rows		%r12
#define row_dst		%r13
#define row_src		%r15
#define dst_pitch	SPARE + 8(%rsp)
#define src_pitch	SPARE + 16(%rsp)

.macro rect_body tier, copy, leave
	.macro next_row_\tier
	dec	rows
	jnz	.Lrow_\tier
	jmp	.Lrect_done_\tier
	.endm

	.macro string_then_next_row_\tier
	rep movsb
	next_row_\tier
	.endm

	align_function
SYM_FUNC_START(fcpy_rect_\tier)
	push	width
	push	rows
	push	row_dst
	push	row_src
	push	string_from
	push	FCPY_RECT_SRC_PITCH(%rdi)
	push	FCPY_RECT_DST_PITCH(%rdi)
	push	$1
	sub	$SPARE, %rsp
	mov	%rsi, rows
	mov	%rdx, string_from
	mov	FCPY_RECT_WIDTH(%rdi), width
	mov	FCPY_RECT_DST(%rdi), row_dst
	mov	FCPY_RECT_SRC(%rdi), row_src

	.p2align 4
.Lrow_\tier:
	mov	width, len
	mov	dst_pitch, %r8
	mov	src_pitch, %r9
	cmp	$FCPY_AHEAD, rows
	jbe	.Lprefetched\@
	lea	(row_dst, %r8, FCPY_AHEAD), %rax
	lea	(row_src, %r9, FCPY_AHEAD), src
	/* Rows that touch in the destination are left to the CPU's prefetcher. */
	cmp	%r8, len
	cmove	src, %rax
	/* Not the last lines too: rows often share cache sets, and that cost a tenth. */
	prefetcht0 (src)
	prefetcht0 (%rax)
.Lprefetched\@:
	mov	row_dst, %rax
	mov	row_src, src
	add	%r8, row_dst
	add	%r9, row_src
	\copy	next_row_\tier

.Lrect_done_\tier:
	\leave
	add	$SPARE + 24, %rsp
	pop	string_from
	pop	row_src
	pop	row_dst
	pop	rows
	pop	width
	RET
SYM_FUNC_END(fcpy_rect_\tier)
.endm

	list_body registers, copy_in_registers, 0
	rect_body gpr, copy_in_registers

.macro vector_bodies tier
	list_body \tier, copy_in_vectors, 1, vleave
	rect_body \tier, copy_in_vectors, vleave
.endm

	for_each_tier vector_bodies
