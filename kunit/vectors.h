/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Loads and stores every vector register of the tier in use. The compiler is
 * not told, so the caller must be built to keep off them, as a kernel is.
 */
#ifndef _FC_VECTORS_H
#define _FC_VECTORS_H

#include "tuning.h"

/* Register n starts at 64 * n whatever its width; AVX-512's masks follow. */
struct fc_vectors {
	u8 bytes[32 * 64 + 8 * 8];
};

#define FC_REGS_8	"0,1,2,3,4,5,6,7"
#define FC_REGS_16	FC_REGS_8 ",8,9,10,11,12,13,14,15"
#define FC_REGS_32	FC_REGS_16 ",16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31"

#ifdef __x86_64__
#define FC_EACH(numbers, instruction, v) \
	asm volatile(".irp n," numbers "\n" instruction "\n.endr" : : "r" (v) : "memory")

static inline void fc_vectors_load(const struct fc_vectors *v)
{
	if (fc_tier == FC_TIER_AVX512) {
		FC_EACH(FC_REGS_32, "vmovdqu64 64*\\n(%0), %%zmm\\n", v);
		FC_EACH(FC_REGS_8, "kmovq 2048+8*\\n(%0), %%k\\n", v);
	} else if (fc_tier == FC_TIER_AVX2) {
		FC_EACH(FC_REGS_16, "vmovdqu 64*\\n(%0), %%ymm\\n", v);
	} else {
		FC_EACH(FC_REGS_16, "movdqu 64*\\n(%0), %%xmm\\n", v);
	}
}

static inline void fc_vectors_store(struct fc_vectors *v)
{
	if (fc_tier == FC_TIER_AVX512) {
		FC_EACH(FC_REGS_32, "vmovdqu64 %%zmm\\n, 64*\\n(%0)", v);
		FC_EACH(FC_REGS_8, "kmovq %%k\\n, 2048+8*\\n(%0)", v);
	} else if (fc_tier == FC_TIER_AVX2) {
		FC_EACH(FC_REGS_16, "vmovdqu %%ymm\\n, 64*\\n(%0)", v);
	} else {
		FC_EACH(FC_REGS_16, "movdqu %%xmm\\n, 64*\\n(%0)", v);
	}
}
#else
#define FC_EACH(instruction, v)							\
	asm volatile(".arch_extension fp\n.irp n," FC_REGS_32 "\n"		\
		     instruction " q\\n, [%0, 64*\\n]\n.endr" : : "r" (v) : "memory")

static inline void fc_vectors_load(const struct fc_vectors *v)
{
	FC_EACH("ldr", v);
}

static inline void fc_vectors_store(struct fc_vectors *v)
{
	FC_EACH("str", v);
}
#endif

#endif /* _FC_VECTORS_H */
