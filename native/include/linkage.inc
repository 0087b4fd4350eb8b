/* SPDX-License-Identifier: GPL-2.0-only */
/* The kernel's assembly annotations, without thunks, landing pads or CFI. */

.macro shim_start name
	.globl	\name
	.type	\name, %function
	.p2align 4
\name:
.endm

.macro shim_alias alias, name
	.globl	\alias
	.set	\alias, \name
.endm

#define SYM_FUNC_START(name)		shim_start name
#define SYM_TYPED_FUNC_START(name)	shim_start name
#define SYM_FUNC_START_LOCAL(name)	name:
#define SYM_FUNC_END(name)		.size name, . - name
#define SYM_FUNC_ALIAS(alias, name)	shim_alias alias, name
#define RET				ret
