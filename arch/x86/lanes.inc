/* SPDX-License-Identifier: GPL-2.0-only */
/* What the entries of memmove and memset share. */

/* Each branch or load on the way to the string instruction costs it a few percent. */
.macro unless_string_length family, target
	mov	%rdx, %rcx
	sub	LANE(\family, STRING_FROM), %rcx
	cmp	LANE(\family, STRING_SPAN), %rcx
	jae	\target
.endm

/*
 * 1 to 31 bytes without a branch: the last byte, the last whole two and four,
 * and up to three whole words. A piece that the length has no room for is stored
 * below the stack pointer instead, where nothing lives and nothing reads it.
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
