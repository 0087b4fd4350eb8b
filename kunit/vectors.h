/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Loads and stores every vector register, at a width of 16, 32 or 64 bytes. The
 * compiler is not told, so the caller must be built to keep off them, as a kernel is.
 */
#ifndef _FCPY_VECTORS_H
#define _FCPY_VECTORS_H

/* Register n starts at 64 * n whatever its width; AVX-512's masks follow. */
struct fcpy_vectors {
	unsigned char bytes[32 * 64 + 8 * 8];
};

#define FCPY_REGS_8	"0,1,2,3,4,5,6,7"
#define FCPY_REGS_16	FCPY_REGS_8 ",8,9,10,11,12,13,14,15"
#define FCPY_REGS_32	FCPY_REGS_16 ",16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31"

#ifdef __x86_64__
#define FCPY_EACH(numbers, instruction, v) \
	asm volatile(".irp n," numbers "\n" instruction "\n.endr" : : "r" (v) : "memory")

static inline void fcpy_vectors_load(const struct fcpy_vectors *v, int width)
{
	if (width == 64) {
		FCPY_EACH(FCPY_REGS_32, "vmovdqu64 64*\\n(%0), %%zmm\\n", v);
		FCPY_EACH(FCPY_REGS_8, "kmovq 2048+8*\\n(%0), %%k\\n", v);
	} else if (width == 32) {
		FCPY_EACH(FCPY_REGS_16, "vmovdqu 64*\\n(%0), %%ymm\\n", v);
	} else {
		FCPY_EACH(FCPY_REGS_16, "movdqu 64*\\n(%0), %%xmm\\n", v);
	}
}

static inline void fcpy_vectors_store(struct fcpy_vectors *v, int width)
{
	if (width == 64) {
		FCPY_EACH(FCPY_REGS_32, "vmovdqu64 %%zmm\\n, 64*\\n(%0)", v);
		FCPY_EACH(FCPY_REGS_8, "kmovq %%k\\n, 2048+8*\\n(%0)", v);
	} else if (width == 32) {
		FCPY_EACH(FCPY_REGS_16, "vmovdqu %%ymm\\n, 64*\\n(%0)", v);
	} else {
		FCPY_EACH(FCPY_REGS_16, "movdqu %%xmm\\n, 64*\\n(%0)", v);
	}
}
#else
#define FCPY_EACH(instruction, v)						\
	asm volatile(".arch_extension fp\n.irp n," FCPY_REGS_32 "\n"		\
		     instruction " q\\n, [%0, 64*\\n]\n.endr" : : "r" (v) : "memory")

static inline void fcpy_vectors_load(const struct fcpy_vectors *v, int width)
{
	FCPY_EACH("ldr", v);
}

static inline void fcpy_vectors_store(struct fcpy_vectors *v, int width)
{
	FCPY_EACH("str", v);
}
#endif

#endif /* _FCPY_VECTORS_H */
