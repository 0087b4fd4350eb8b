/* SPDX-License-Identifier: GPL-2.0-only */
/* The exported put and get helpers: one store or load, and perhaps a swap. */
#include "asm.h"

/* The instructions of a put get the value in %rdi and the address in %rsi. */
#define HELPER(name, instructions...)					\
	ENTRY_START(name);						\
	instructions;							\
	RET;								\
	ENTRY_END(name)

	.text
HELPER(put_le16, mov %di, (%rsi))
HELPER(put_le32, mov %edi, (%rsi))
HELPER(put_le64, mov %rdi, (%rsi))
#if FCPY_LEVEL >= 3
HELPER(put_be16, movbe %di, (%rsi))
HELPER(put_be32, movbe %edi, (%rsi))
HELPER(put_be64, movbe %rdi, (%rsi))
#else
HELPER(put_be16, rol $8, %di; mov %di, (%rsi))
HELPER(put_be32, bswap %edi; mov %edi, (%rsi))
HELPER(put_be64, bswap %rdi; mov %rdi, (%rsi))
#endif

HELPER(get_le16, movzwl (%rdi), %eax)
HELPER(get_le32, mov (%rdi), %eax)
HELPER(get_le64, mov (%rdi), %rax)
HELPER(get_be16, movzwl (%rdi), %eax; rol $8, %ax)
HELPER(get_be32, mov (%rdi), %eax; bswap %eax)
HELPER(get_be64, mov (%rdi), %rax; bswap %rax)
