/* SPDX-License-Identifier: GPL-2.0-only */
/* Non-temporal stores. Those of copies are inline, and those of fills are in lines.S. */
#ifndef _FCPY_LINES_H
#define _FCPY_LINES_H

#include "backend.h"

/* STNP is ordered as any other store is. */
#define fcpy_lines_fence()		barrier()

#define fcpy_lines_leave(tier)		((void)0)

/* Only pairs have a non-temporal store. */
#define fcpy_stream_word(dst, word)	__fastcopy_put_host64(word, dst)

static __always_inline void fcpy_stream_pair(void *dst, const void *src)
{
	asm volatile("stnp %1, %2, [%0]" :
		     : "r" (dst), "r" (__fastcopy_get_host64(src)), "r" (__fastcopy_get_host64(src + 8))
		     : "memory");
}

/*
 * Copies FCPY_LINE bytes. A vector @tier needs a section. The compiler keeps nothing in
 * vector registers, and Clang's assembler has to be told that they exist.
 */
static __always_inline void fcpy_stream_line(enum fcpy_tier tier, void *dst, const void *src)
{
	if (tier == FCPY_TIER_GPR) {
		fcpy_stream_pair(dst, src);
		fcpy_stream_pair(dst + 16, src + 16);
		fcpy_stream_pair(dst + 32, src + 32);
		fcpy_stream_pair(dst + 48, src + 48);
		return;
	}
	asm volatile(".arch_extension fp\n\t"
		     ".arch_extension simd\n\t"
		     "ldp q0, q1, [%1]\n\t"
		     "ldp q2, q3, [%1, 32]\n\t"
		     "stnp q0, q1, [%0]\n\t"
		     "stnp q2, q3, [%0, 32]"
		     : : "r" (dst), "r" (src) : "memory");
}

/* The ordinary body zeroes with DC ZVA, which fetches no line. */
#define fcpy_can_zero_lines()		true
#define fcpy_zero_lines(dst, n)		fcpy_memset_gpr(dst, 0, n)

#endif /* _FCPY_LINES_H */
