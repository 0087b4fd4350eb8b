/* SPDX-License-Identifier: GPL-2.0-only */
/* Non-temporal stores. Those of copies are inline, so that a list of them makes no call. */
#ifndef _FCPY_LINES_H
#define _FCPY_LINES_H

#include <asm/cpufeature.h>

#include "backend.h"
#include "compat.h"

/* They are weakly ordered, and smp_wmb() alone would not order them. */
static __always_inline void fcpy_lines_fence(void)
{
	asm volatile("sfence" : : : "memory");
}

/* At any alignment */
static __always_inline void fcpy_stream_word(void *dst, u64 word)
{
	asm volatile("movnti %1, %0" : "=m" (*(u64 *)dst) : "r" (word));
}

static __always_inline void fcpy_stream_half_line(void *dst, const void *src)
{
	u64 a = __fastcopy_get_host64(src), b = __fastcopy_get_host64(src + 8);
	u64 c = __fastcopy_get_host64(src + 16), d = __fastcopy_get_host64(src + 24);

	fcpy_stream_word(dst, a);
	fcpy_stream_word(dst + 8, b);
	fcpy_stream_word(dst + 16, c);
	fcpy_stream_word(dst + 24, d);
}

/* The compiler keeps nothing in vector registers, and refuses them as clobbers. */
#define FCPY_LINE_ASM(moves)	asm volatile(moves : : "r" (dst), "r" (src) : "memory")

/* Copies FCPY_LINE bytes. A vector @tier needs a section, and @dst at the start of a line. */
static __always_inline void fcpy_stream_line(enum fcpy_tier tier, void *dst, const void *src)
{
	if (tier == FCPY_TIER_GPR) {
		fcpy_stream_half_line(dst, src);
		fcpy_stream_half_line(dst + 32, src + 32);
	} else if (!FCPY_HAVE_AVX2 || tier == FCPY_TIER_AVX512) {
		FCPY_LINE_ASM("vmovdqu64 (%1), %%zmm0\n\t"
			      "vmovntdq %%zmm0, (%0)");
	} else if (!FCPY_HAVE_SSE2 || tier == FCPY_TIER_AVX2) {
		FCPY_LINE_ASM("vmovdqu (%1), %%ymm0\n\t"
			      "vmovdqu 32(%1), %%ymm1\n\t"
			      "vmovntdq %%ymm0, (%0)\n\t"
			      "vmovntdq %%ymm1, 32(%0)");
	} else {
		FCPY_LINE_ASM(".irp at, 0, 16, 32, 48\n\t"
			      "movdqu \\at(%1), %%xmm0\n\t"
			      "movntdq %%xmm0, \\at(%0)\n\t"
			      ".endr");
	}
}

/* After such lines, before the section ends: that does not do this, and SSE code would pay. */
static __always_inline void fcpy_lines_leave(enum fcpy_tier tier)
{
	if (tier >= FCPY_TIER_AVX2)
		asm volatile("vzeroupper" : : : "memory");
}

/* Whether fcpy_zero_lines() may be called */
static __always_inline bool fcpy_can_zero_lines(void)
{
	return boot_cpu_has(X86_FEATURE_CLZERO);
}

/* As fcpy_fill_lines_gpr() with zero, but as fast as vectors */
static __always_inline void fcpy_zero_lines(void *dst, size_t n)
{
	for (void *line = dst; line < dst + n; line += FCPY_LINE)
		asm volatile("clzero" : : "a" (line) : "memory");
}

#endif /* _FCPY_LINES_H */
