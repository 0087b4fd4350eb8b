/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The vector loop of every routine that looks for the first byte of some kind.
 *
 * It tests whole blocks, with one branch each, and then finds the place in the
 * block that hit by testing its vectors. The last block or vector is moved back
 * to end where the range does, so nothing outside is read. After the first,
 * blocks start at multiples of \align; with \align equal to \block they cross
 * no page boundary.
 *
 * In:  %rdi and %rdx, the range's start and end, at least VL bytes apart.
 *      \test_block and \test_vector, macros that look at (%rdi) and clear ZF
 *      for a hit.
 * Out: falls through for a hit, with %rdi at its vector and the other registers
 *      as \test_vector left them; else jumps to \miss. Destroys %rdx and %r11.
 */
.macro scan test_block, block, align, test_vector, miss
	lea	-\block(%rdx), %r11
	cmp	%r11, %rdi
	ja	.Lvectors\@
	.p2align 4
.Lblock\@:
	\test_block
	jnz	.Lvectors\@
	add	$\block, %rdi
	and	$-\align, %rdi
	cmp	%r11, %rdi
	jbe	.Lblock\@
	cmp	%rdx, %rdi
	jae	\miss
	mov	%r11, %rdi
	xor	%edx, %edx		/* so that this block is the last */
	jmp	.Lblock\@

.Lnext_vector\@:
	cmp	%rdx, %rdi
	jae	\miss
	add	$VL, %rdi
	and	$-VL, %rdi		/* if the hit has gone, this loop crosses pages */
.Lvectors\@:
	lea	\block - VL(%r11), %rdx
	cmp	%rdx, %rdi
	cmova	%rdx, %rdi
	\test_vector
	jz	.Lnext_vector\@
.endm

/*
 * Turns \count vectors at (%rdi) into one, V0: "\load offset, reg" computes
 * each, and "\merge reg, acc" joins them, in two chains to halve the latency.
 */
.macro vreduce load, merge, count
	\load	0, V0
	\load	VL, V1
	.set	.Loffset, 2 * VL
	.rept	\count / 2 - 1
	\load	.Loffset, V2
	\load	.Loffset+VL, V3
	\merge	V2, V0
	\merge	V3, V1
	.set	.Loffset, .Loffset + 2 * VL
	.endr
	\merge	V1, V0
.endm

/* Keeps every byte that is zero in either */
.macro vmerge_zero reg, acc
	vapply	pminub, \reg, \acc
.endm

/* Keeps every byte that is not zero in either */
.macro vmerge_nonzero reg, acc
	vlogic	por, \reg, \acc
.endm
