/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The loop of every routine that looks for the first byte of some kind.
 *
 * It tests whole blocks, with one branch each, and then finds the place in the
 * block that hit by testing its units, which are words or vectors. The last
 * block or unit is moved back to end where the range does, so nothing outside
 * is read. After the first, blocks start at multiples of \align; with \align
 * equal to \block they cross no page boundary.
 *
 * In:  %rdi and %rdx, the range's start and end; the \unit bytes before
 *      the end must be readable.
 *      \test_block and \test_unit, macros that look at (%rdi) and clear ZF for
 *      a hit.
 * Out: falls through for a hit, with %rdi at its unit and the other registers
 *      as \test_unit left them; else jumps to \miss. Destroys %r11.
 */
.macro scan test_block, block, align, test_unit, unit, miss
	lea	-\block(%rdx), %r11
	cmp	%r11, %rdi
	ja	.Lunits\@
	.p2align 4
.Lblock\@:
	\test_block
	jnz	.Lunits\@
	add	$\block, %rdi
	cmp	%rdx, %rdi
	jae	\miss
	and	$-\align, %rdi
	cmp	%r11, %rdi
	jbe	.Lblock\@
	mov	%r11, %rdi
	jmp	.Lblock\@

.Lnext_unit\@:
	cmp	%r11, %rdi
	jae	\miss
	add	$\unit, %rdi
.Lunits\@:
	lea	-\unit(%rdx), %r11
	cmp	%r11, %rdi
	cmova	%r11, %rdi
	\test_unit
	jz	.Lnext_unit\@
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
