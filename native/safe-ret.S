/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What a return executes in a kernel that mitigates SRSO, as on Zen 1 to 4. The
 * call makes the CPU predict a return to the trap after it. That address is then
 * dropped from the stack, so the return is mispredicted every time.
 */
	.text
	.p2align 6
.Lreturn:
	lea	8(%rsp), %rsp
	ret
	int3

	.globl	__x86_return_thunk
	.type	__x86_return_thunk, %function
	.p2align 4
__x86_return_thunk:
	call	.Lreturn
	ud2
	.size	__x86_return_thunk, . - __x86_return_thunk
