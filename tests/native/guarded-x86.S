/* SPDX-License-Identifier: GPL-2.0-only */
/* Calls the routine in %r8 with known values in the callee-saved registers. */
#include <linux/linkage.h>

#define KNOWN	0x5afe00005afe0000

	.text
SYM_FUNC_START(fcpy_call_guarded)
	movabs	$KNOWN, %rax
.irp reg, rbx, rbp, r12, r13, r14, r15
	push	%\reg
	inc	%rax
	mov	%rax, %\reg
.endr
	push	%rax			/* aligns the stack */
	call	*%r8
	pop	%rcx
	xor	%eax, %eax
.irp reg, r15, r14, r13, r12, rbp, rbx
	xor	%rcx, %\reg
	or	%\reg, %rax
	dec	%rcx
	pop	%\reg
.endr
	RET
SYM_FUNC_END(fcpy_call_guarded)
