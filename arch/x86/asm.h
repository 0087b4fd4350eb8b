/* SPDX-License-Identifier: GPL-2.0-only */
/* What every x86-64 assembly file starts with. */
#ifndef _FCPY_ASM_H
#define _FCPY_ASM_H

#include "compat.h"
#include "config.h"
#include "offsets.inc"
#include "paths.h"
#include "tiers.h"

/* Puts the function that follows at the start of a cache line, past its padding. */
.macro align_function
	.p2align 6, 0xcc
#ifdef CONFIG_CALL_PADDING
	.skip	63 & (64 - CONFIG_FUNCTION_ALIGNMENT), 0xcc
#endif
.endm

/* The assembler keeps only conditional branches off 32-byte boundaries; see flags.mk. */
.macro off_boundary bytes
	.p2align 5, 0x90, \bytes
.endm

/* Tells the tests of a path in paths.h. It changes the flags. */
.macro count_path path
#ifdef FCPY_TEST_HOOKS
	incq	fcpy_paths + 8 * \path(%rip)
#endif
.endm

/* A field of struct __fastcopy_plan, as an operand */
#define PLAN(field)		__fastcopy_limits + FCPY_##field(%rip)

#define ONES			0x0101010101010101

#endif /* _FCPY_ASM_H */
