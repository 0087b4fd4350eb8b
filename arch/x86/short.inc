/* SPDX-License-Identifier: GPL-2.0-only */
/* Copies and fills in general registers: what the entries and the lists share. */

/*
 * Jumps unless the length, %rdx, lies in the string instruction's window. It is one
 * test, because each branch before that instruction costs it a few percent.
 */
.macro unless_string_length from, span, target
	mov	%rdx, %rcx
	sub	\from, %rcx
	cmp	\span, %rcx
	jae	\target
.endm

/*
 * The flat method: 1 to 31 bytes without a branch. It stores the last byte, the last
 * whole two and four, and up to three whole words. A piece that the length has no
 * room for is stored in the stack scratch instead: the 16 bytes below the stack
 * pointer, where nothing lives and which nothing reads.
 */

/* Points %rdi past the last whole \width bytes from \base, or else at \spare. */
.macro past_piece width, base, spare
	mov	%edx, %edi
	and	$-\width, %edi
	lea	(\base, %rdi), %rdi
	cmovz	\spare, %rdi
.endm

/* To %rax, of length %rdx. The widest go last, so that a later load can be forwarded. */
.macro store_pieces byte, two, four, first, middle, last
	mov	\byte, -1(%rax, %rdx)
	past_piece 2, %rax, %rsp
	mov	\two, -2(%rdi)
	past_piece 4, %rax, %rsp
	mov	\four, -4(%rdi)
	lea	-8(%rsp), %rdi
	and	$-8, %edx
	cmovnz	%rax, %rdi
	mov	\first, (%rdi)
	mov	\last, -8(%rdi, %rdx)
	shr	$4, %edx
	mov	\middle, (%rdi, %rdx, 8)
.endm

/* From %rsi to %rax. Destroys the other registers that a callee may. */
.macro flat_copy
	lea	8(%rsp), %r11		/* a missing piece is loaded from around here */
	movzbl	-1(%rsi, %rdx), %r8d
	past_piece 2, %rsi, %r11
	movzwl	-2(%rdi), %r9d
	past_piece 4, %rsi, %r11
	mov	-4(%rdi), %r10d
	mov	%edx, %ecx
	and	$-8, %ecx
	cmovz	%r11, %rsi
	mov	-8(%rsi, %rcx), %r11
	shr	$4, %ecx
	mov	(%rsi, %rcx, 8), %rcx
	mov	(%rsi), %rsi
	store_pieces %r8b, %r9w, %r10d, %rsi, %rcx, %r11
.endm

/* Moves four words from %rsi to %rdi, in the order of their offsets here. */
.macro move_words offsets:vararg
	.irp	offset, \offsets
	mov	\offset(%rsi), %rcx
	mov	%rcx, \offset(%rdi)
	.endr
.endm

.macro load_32 address:vararg
	mov	0 + \address, %r8
	mov	8 + \address, %r9
	mov	16 + \address, %r10
	mov	24 + \address, %r11
.endm

.macro store_32 address:vararg
	mov	%r8, 0 + \address
	mov	%r9, 8 + \address
	mov	%r10, 16 + \address
	mov	%r11, 24 + \address
.endm
