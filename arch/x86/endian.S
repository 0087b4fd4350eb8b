/* SPDX-License-Identifier: GPL-2.0-only */
/* The exported put and get helpers: one store or load, and perhaps a swap. */
#include "asm.h"

	.text

.macro swap bits, reg
	.if \bits == 16
	rol	$8, \reg
	.else
	bswap	\reg
	.endif
.endm

.macro put_be bits, reg
#if FCPY_LEVEL >= 3
	movbe	\reg, (%rsi)
#else
	swap	\bits, \reg
	mov	\reg, (%rsi)
#endif
.endm

ENTRY_START(put_le16)
	mov	%di, (%rsi)
	RET
ENTRY_END(put_le16)

ENTRY_START(put_le32)
	mov	%edi, (%rsi)
	RET
ENTRY_END(put_le32)

ENTRY_START(put_le64)
	mov	%rdi, (%rsi)
	RET
ENTRY_END(put_le64)

ENTRY_START(put_be16)
	put_be	16, %di
	RET
ENTRY_END(put_be16)

ENTRY_START(put_be32)
	put_be	32, %edi
	RET
ENTRY_END(put_be32)

ENTRY_START(put_be64)
	put_be	64, %rdi
	RET
ENTRY_END(put_be64)

ENTRY_START(get_le16)
	movzwl	(%rdi), %eax
	RET
ENTRY_END(get_le16)

ENTRY_START(get_le32)
	mov	(%rdi), %eax
	RET
ENTRY_END(get_le32)

ENTRY_START(get_le64)
	mov	(%rdi), %rax
	RET
ENTRY_END(get_le64)

ENTRY_START(get_be16)
	movzwl	(%rdi), %eax
	swap	16, %ax
	RET
ENTRY_END(get_be16)

ENTRY_START(get_be32)
	mov	(%rdi), %eax
	swap	32, %eax
	RET
ENTRY_END(get_be32)

ENTRY_START(get_be64)
	mov	(%rdi), %rax
	swap	64, %rax
	RET
ENTRY_END(get_be64)
