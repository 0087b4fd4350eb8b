/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Non-temporal fills of whole cache lines. The CPU gathers each line in a buffer
 * and sends it to memory once it is full, so a line's stores stay together.
 */
#include "asm.h"
#include "vector.inc"

#define dst	%rdi
#define pattern	%rsi
#define end	%rdx

	.text

.macro next_line label
	add	$FCPY_LINE, dst
	cmp	end, dst
	jb	\label
.endm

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
