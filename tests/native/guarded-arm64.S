/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Calls the routine in x4 with known values in the callee-saved registers, and
 * in x18, which is the kernel's shadow call stack pointer.
 */
#include <linux/linkage.h>

#define KNOWN	0x5afe5afe5afe5a00

	.text
SYM_FUNC_START(fcpy_call_guarded)
	ldr	x9, =KNOWN
	str	x30, [sp, -16]!
.irp n, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29
	str	x\n, [sp, -16]!
	add	x\n, x9, \n
.endr
	blr	x4
	ldr	x9, =KNOWN
	mov	x0, 0
.irp n, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18
	sub	x10, x\n, \n
	eor	x10, x10, x9
	orr	x0, x0, x10
	ldr	x\n, [sp], 16
.endr
	ldr	x30, [sp], 16
	ret
SYM_FUNC_END(fcpy_call_guarded)
