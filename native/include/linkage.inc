/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The kernel's assembly annotations. On x86-64 they lay code out as Debian's
 * kernel does, once it has patched its returns.
 */
#ifdef __x86_64__
#define CONFIG_FUNCTION_ALIGNMENT	16
#ifndef SHIM_NO_PADDING
#define CONFIG_CALL_PADDING
#endif
#endif

.macro shim_start name
	.type	\name, %function
	.p2align 4
#ifdef CONFIG_CALL_PADDING
	.skip	CONFIG_FUNCTION_ALIGNMENT, 0x90
#endif
\name:
#ifdef __x86_64__
	endbr64
#endif
.endm

#define SYM_FUNC_START(name)		.globl name; shim_start name
#define SYM_TYPED_FUNC_START(name)	SYM_FUNC_START(name)
#define SYM_FUNC_START_LOCAL(name)	shim_start name
#define SYM_FUNC_END(name)		.size name, . - name
#define SYM_FUNC_ALIAS(alias, name)	.globl alias; .set alias, name

#ifdef CONFIG_MITIGATION_SRSO
#define RET				jmp __x86_return_thunk
#else
#define RET				ret; int3; int3; int3; int3
#endif
