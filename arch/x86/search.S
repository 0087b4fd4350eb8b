/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * memchr and memchr_inv. Both XOR the data with the byte, and then look for
 * the first zero, or the first byte that is not.
 *
 * In a word x, (x - 0x0101...) & ~x & 0x8080... marks the zero bytes. The
 * borrow may mark others too, but only above a true one.
 *
 * tzcnt runs as bsf on a CPU without BMI1. It never gets zero here, so the
 * result is the same.
 */
#include "asm.h"
#include "vector.inc"
#include "scan.inc"
#include "words.inc"

#define pos		%rdi
#define pattern		%rsi
#define len		%rdx
#define minus_ones	%r8
#define highs		%r9

	.text

.macro spread_byte
	movzbl	%sil, %esi
	movabs	$-ONES, minus_ones
	movabs	$ONES, highs
	imul	highs, pattern
	shl	$7, highs
.endm

/* Each marks its bytes of %rax, in %rax, and sets ZF if there is none. */
.macro mark_equal
	xor	pattern, %rax
	lea	(%rax, minus_ones), %rcx
#if FCPY_LEVEL >= 3
	andn	%rcx, %rax, %rax
#else
	not	%rax
	and	%rcx, %rax
#endif
	and	highs, %rax
.endm

.macro mark_unequal
	xor	pattern, %rax
.endm

/* Returns the address of the first marked byte of the word at pos. */
.macro return_marked
	tzcnt	%rax, %rax
	shr	$3, %eax
	add	pos, %rax
	RET
.endm

.macro word_equal offset=0
	mov	\offset(pos), %rax
	mark_equal
.endm

/* It keeps the word: if that were loaded again to find the byte, it might have changed. */
.macro word_unequal offset
	mov	\offset(pos), %rax
	cmp	pattern, %rax
.endm

.macro advance by
	add	\by, pos
.endm

.macro unequal_in_rest hit
	test_rest word_unequal, \hit, advance
	hit_ladder \hit, pos
	mark_unequal
	return_marked
.endm

/* Up to 64 bytes. \mark is one of the above, and \cc what it means of a byte. */
.macro search_short mark, cc
	cmp	$8, %edx
	jb	.L0_to_7\@
	spread_byte
	lea	-8(pos, len), %rdx
	.rept	7
	mov	(pos), %rax
	\mark
	jnz	.Lfound\@
	add	$8, pos
	cmp	%rdx, pos
	jae	.Llast_word\@
	.endr
.Llast_word\@:
	mov	%rdx, pos
	mov	(pos), %rax
	\mark
	jz	.Ldone\@
.Lfound\@:
	return_marked
.Ldone\@:
	RET

	.p2align 4
.L0_to_7\@:
	cmp	$4, %edx
	jb	.L0_to_3\@
	spread_byte
	mov	-4(pos, len), %eax	/* the first and last four, as a word */
	mov	(pos), %ecx
	shl	$32, %rax
	or	%rcx, %rax
	\mark
	jz	.Ldone\@
	lea	-8(pos, len), %rdx
	test	%eax, %eax
	cmovz	%rdx, pos
	off_boundary 2
	jmp	.Lfound\@

.L0_to_3\@:
	xor	%eax, %eax
	test	%edx, %edx
	jz	.Ldone\@
	lea	-1(pos, len), %rcx	/* last, middle, first: the first wins */
	shr	%edx
	add	pos, %rdx
	.irp	byte, %rcx, %rdx, pos
	cmp	%sil, (\byte)
	cmov\cc	\byte, %rax
	.endr
	RET
.endm

	align_function
ENTRY_START(memchr)
	mov	%edi, %eax
	or	$-FCPY_PAGE, %eax
	cmp	$-FCPY_BODY_MIN, %eax
	ja	.Lnear_page_end
	cmp	$64, len
	ja	.Lmemchr_over_64
.Lmemchr_short:
	search_short mark_equal, e

	.p2align 4
.Lmemchr_over_64:
	cmp	%sil, (pos)		/* sooner than a word test is set up */
	je	.Lfirst_byte
	spread_byte
	test_words word_equal, .Lmemchr_hit, 0, 1, 2, 3, 4, 5, 6, 7
	cmp	PLAN(SEARCH_LONG_FROM), len
	jae	fcpy_memchr_long
	off_boundary 5
	jmp	memchr_after_64
	hit_ladder .Lmemchr_hit, pos
	return_marked

.Lfirst_byte:
	mov	pos, %rax
	RET

.Lnear_page_end:
	neg	%eax			/* bytes left in the page */
	cmp	%rax, len
	jbe	.Lmemchr_short
	jmp	fcpy_memchr_straddle
ENTRY_END(memchr)

	align_function
ENTRY_START(memchr_inv)
	cmp	$64, len
	ja	.Linv_over_64
	search_short mark_unequal, ne

	.p2align 4
.Linv_over_64:
	spread_byte
	test_words word_unequal, .Lentry_hit, 0, 1, 2, 3, 4, 5, 6, 7
	cmp	PLAN(COMPARE_LONG_FROM), len
	jae	fcpy_memchr_inv_long
	unequal_in_rest .Lentry_hit
ENTRY_END(memchr_inv)

	align_function
SYM_FUNC_START(fcpy_memchr_inv_gpr)
	spread_byte
	test_words word_unequal, .Lbody_hit, 0, 1, 2, 3, 4, 5, 6, 7
	unequal_in_rest .Lbody_hit
SYM_FUNC_END(fcpy_memchr_inv_gpr)

	align_function
SYM_FUNC_START(fcpy_memchr_gpr)
	spread_byte
	test_words word_equal, .Lfirst_hit, 0, 1, 2, 3, 4, 5, 6, 7
	off_boundary 5
	jmp	memchr_after_64
	hit_ladder .Lfirst_hit, pos
	return_marked
SYM_FUNC_END(fcpy_memchr_gpr)

/*
 * Goes on from 64 bytes without a match, in aligned blocks; needs spread_byte.
 *
 * The first loop leaves the ~x out of the test, which makes it half as fast
 * again, but also marks bytes whose top bit differs from the one sought. So it
 * skips ASCII text and zeros, and the exact loop takes over at its first mark.
 */
	align_function
SYM_FUNC_START_LOCAL(memchr_after_64)
	mov	%edi, %ecx
	and	$63, %ecx
	sub	%rcx, pos
	add	%rcx, len		/* if it wraps, test_rest wraps it back */
	cmp	$128, len
	jb	.Lexact
.Lskip_64:
	xor	%eax, %eax
	.irp	offset, 0, 8, 16, 24, 32, 40, 48, 56
	mov	64 + \offset(pos), %rcx
	xor	pattern, %rcx
	add	minus_ones, %rcx
	or	%rcx, %rax
	.endr
	test	highs, %rax
	jnz	.Lexact
	add	$64, pos
	sub	$64, len
	cmp	$128, len
	jae	.Lskip_64
.Lexact:
	test_rest word_equal, .Lexact_hit, advance
	hit_ladder .Lexact_hit, pos
	return_marked
SYM_FUNC_END(memchr_after_64)

.macro load_xored offset, to
	vxor_mem \offset(pos), V14, \to
.endm

/* Eight vectors, but no more than the page rule allows */
#define BLOCK	(VL*8-(VL/64)*(VL*8-FCPY_SCAN_BLOCK))

.irp kind, zero, nonzero
.macro vector_has_\kind
	load_xored 0, V0
	vfind_\kind
.endm

.macro block_has_\kind
	vreduce	load_xored, vmerge_\kind, (BLOCK/VL)
	vfind_\kind
.endm
.endr

.macro search_body name, kind, align
	align_function
SYM_FUNC_START(\name)
	vsplat	%esi, 14
	vclear	V15
	add	pos, len
	scan	block_has_\kind, BLOCK, \align, vector_has_\kind, .Ldone\@
	tzcnt	%rax, %rax
	add	pos, %rax
.Ldone\@:
	vleave
	RET
SYM_FUNC_END(\name)
.endm

.macro search_bodies tier
	search_body fcpy_memchr_\tier, zero, BLOCK
	search_body fcpy_memchr_inv_\tier, nonzero, VL
.endm

	for_each_tier search_bodies
