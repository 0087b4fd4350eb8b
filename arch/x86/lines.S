/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Non-temporal stores of whole cache lines. The CPU gathers each line in a buffer
 * and sends it to memory once it is full, so a line's stores stay together.
 */
#include "asm.h"
#include "vector.inc"

#define dst	%rdi
#define src	%rsi
#define pattern	%rsi
#define end	%rdx

	.text

.macro next_line label
	add	$FCPY_LINE, dst
	cmp	end, dst
	jb	\label
.endm

	align_function
SYM_FUNC_START(fcpy_copy_lines_gpr)
	add	dst, end
	.p2align 4
.Lcopy_line:
	/* With so many instructions a line, the CPU itself does not look far enough ahead. */
	lea	FCPY_LINES_AHEAD(dst), %rcx
	cmp	end, %rcx
	jae	.Lprefetched
	prefetcht0 FCPY_LINES_AHEAD(src)
.Lprefetched:
	.irp	half, 0, 32
	mov	\half + 0(src), %r8
	mov	\half + 8(src), %r9
	mov	\half + 16(src), %r10
	mov	\half + 24(src), %r11
	movnti	%r8, \half + 0(dst)
	movnti	%r9, \half + 8(dst)
	movnti	%r10, \half + 16(dst)
	movnti	%r11, \half + 24(dst)
	.endr
	add	$FCPY_LINE, src
	next_line .Lcopy_line
	RET
SYM_FUNC_END(fcpy_copy_lines_gpr)

	align_function
SYM_FUNC_START(fcpy_fill_lines_gpr)
	add	dst, end
	movzbl	%sil, %esi
	movabs	$ONES, %rcx
	imul	%rcx, pattern
	.p2align 4
.Lfill_line:
	.irp	offset, 0, 8, 16, 24, 32, 40, 48, 56
	movnti	pattern, \offset(dst)
	.endr
	next_line .Lfill_line
	RET
SYM_FUNC_END(fcpy_fill_lines_gpr)

.macro vmove_past_cache reg, to
	.if VL == 16
	movntdq	\reg, \to
	.else
	vmovntdq \reg, \to
	.endif
.endm

.macro lines_bodies tier
	align_function
SYM_FUNC_START(fcpy_copy_lines_\tier)
	add	dst, end
	.p2align 4
.Lcopy_line\@:
	.set	.Loffset, 0
	.rept	FCPY_LINE / VL
	vmove	.Loffset(src), V0
	vmove_past_cache V0, .Loffset(dst)
	.set	.Loffset, .Loffset + VL
	.endr
	add	$FCPY_LINE, src
	next_line .Lcopy_line\@
	vleave
	RET
SYM_FUNC_END(fcpy_copy_lines_\tier)

	align_function
SYM_FUNC_START(fcpy_fill_lines_\tier)
	add	dst, end
	vsplat	%esi, 0
	.p2align 4
.Lfill_line\@:
	.set	.Loffset, 0
	.rept	FCPY_LINE / VL
	vmove_past_cache V0, .Loffset(dst)
	.set	.Loffset, .Loffset + VL
	.endr
	next_line .Lfill_line\@
	vleave
	RET
SYM_FUNC_END(fcpy_fill_lines_\tier)
.endm

	for_each_tier lines_bodies
