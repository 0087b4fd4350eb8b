/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The bodies of lists and rectangles. Each is a loop around one copy, which is
 * inline, so that a short one costs no call. A copy's ranges are disjoint or the
 * same, so it runs forward, and its loads and stores may come in any order.
 *
 * A copy is a macro. It takes %rax, src and len, may destroy the registers that a
 * callee may, and ends each of its paths with the macro \next, or with
 * string_then_\next, which first runs the string instruction.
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
	sub	PLAN(CLIFF_FIRST), %ecx
	test	%ecx, PLAN(CLIFF_MASK)
	jz	\instead
	count_path FCPY_PATH_STRING
	mov	%rax, dst
	mov	len, %rcx
	string_then_\next
.endm

.macro copy_under_32 next
	test	len, len
	jz	.Lempty\@
	flat_copy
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
#define AHEAD(field)	FCPY_AHEAD * FCPY_COPY_SIZE + FCPY_COPY_##field(entry)

.macro load_entry source
	mov	FCPY_COPY_N(entry), len
	mov	FCPY_COPY_DST(entry), %rax
	mov	FCPY_COPY_SRC(entry), \source
.endm

/* \leave tidies up the vector registers, if any were used. */
.macro list_body tier, copy, leave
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
	push	room
	push	string_from
	mov	%rdi, entry
	mov	%rsi, list_end
	mov	%rdx, room
	mov	%rcx, string_from

	.p2align 4
.Lentry_\tier:
	load_entry src
.Lloaded_\tier:
	lea	AHEAD(DST), %rcx
	cmp	list_end, %rcx
	jae	.Lprefetched\@
	mov	AHEAD(DST), %r8
	mov	AHEAD(SRC), %r9
	mov	AHEAD(N), %rcx
	/* Not prefetchw, which older Intel CPUs lack. A line that no other core has comes writable. */
	prefetcht0 (%r9)
	prefetcht0 (%r8)
	prefetcht0 -1(%r9, %rcx)
	prefetcht0 -1(%r8, %rcx)
.Lprefetched\@:
	lea	FCPY_COPY_COST(len), %rcx
	sub	%rcx, room
	jb	.Lno_room\@
	\copy	next_entry_\tier

.Llast_string_\tier:
	rep movsb
	jmp	.Llist_stop_\tier

.Lno_room\@:
	add	%rcx, room
.Llist_stop_\tier:
	\leave
	mov	entry, %rax
	mov	room, %rdx
	pop	string_from
	pop	room
	pop	list_end
	pop	entry
	RET
SYM_FUNC_END(fcpy_list_\tier)
.endm

#define width		%rbx
#define rows		%r12
#define row_dst		%r13
#define row_src		%r15
#define dst_pitch	(%rsp)
#define src_pitch	8(%rsp)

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
	add	$16, %rsp
	pop	string_from
	pop	row_src
	pop	row_dst
	pop	rows
	pop	width
	RET
SYM_FUNC_END(fcpy_rect_\tier)
.endm

	list_body gpr, copy_in_registers
	rect_body gpr, copy_in_registers

.macro vector_bodies tier
	list_body \tier, copy_in_vectors, vleave
	rect_body \tier, copy_in_vectors, vleave
.endm

	for_each_tier vector_bodies
