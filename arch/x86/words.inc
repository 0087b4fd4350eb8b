/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * General-register loops with a branch for each word. A test fuses with its
 * branch, so that costs no more than merging, and a hit needs no second look.
 *
 * "\test offset" looks at a word and clears ZF for a hit. A hit in word i of
 * the 64 bytes jumps to the label \hit followed by i; hit_ladder has those.
 */
.macro test_words test, hit, words:vararg
	.irp	i, \words
	\test	8*\i
	jne	\hit\i
	.endr
.endm

/* Falls through with each of \regs moved on to the word that hit. */
.macro hit_ladder hit, regs:vararg
	.irp	i, 7, 6, 5, 4, 3, 2, 1
\hit\i:
	.irp	reg, \regs
	add	$8, \reg
	.endr
	.endr
\hit\()0:
.endm

/*
 * Goes on from 64 bytes that had no hit, the first of %rdx, to the end; the
 * last block is moved back to end there. "\advance by" adds to the pointers.
 * Returns zero if there is no hit.
 */
.macro test_rest test, hit, advance
	\advance $64
	sub	$64, %rdx
	cmp	$64, %rdx
	jb	.Lunder_64\@
	.p2align 4,,10
.Lblock\@:
	test_words \test, \hit, 0, 1, 2, 3
	test_words \test, \hit, 4, 5, 6, 7
	\advance $64
	sub	$64, %rdx
	cmp	$64, %rdx
	jae	.Lblock\@
.Lunder_64\@:
	test	%edx, %edx
	jnz	.Lpartial\@
	xor	%eax, %eax
	RET
.Lpartial\@:
	sub	$64, %rdx
	\advance %rdx
	cmp	$-32, %edx
	jle	.Llast_32\@
	test_words \test, \hit, 0, 1, 2, 3
.Llast_32\@:
	test_words \test, \hit, 4, 5, 6, 7
	xor	%eax, %eax
	RET
.endm
