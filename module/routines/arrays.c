// SPDX-License-Identifier: GPL-2.0-only
/* Arrays of integers: little-endian ones are copied, big-endian ones swapped. */

#include <linux/instrumented.h>

#include "gate.h"

static __always_inline void copy(void *dst, const void *src, size_t n)
{
	if (dst != src)
		(fastcopy_memcpy)(dst, src, n);
}

/* Reverses the bytes of each @bits-wide element of @word. */
static __always_inline u64 swap_word(u64 word, unsigned int bits)
{
	const u64 low_bytes = 0x00ff00ff00ff00ffULL;

	if (bits == 16)
		return (word & low_bytes) << 8 | (word >> 8 & low_bytes);
	word = __builtin_bswap64(word);
	return bits == 32 ? word << 32 | word >> 32 : word;
}

/* 8 to 32 bytes. The words may overlap, so in place all loads come first. */
static __always_inline void swap_short(void *dst, const void *src, size_t n,
				       unsigned int bits)
{
	u64 first = fastcopy_get_le64(src), last = fastcopy_get_le64(src + n - 8);

	if (n > 16) {
		u64 second = fastcopy_get_le64(src + 8);
		u64 third = fastcopy_get_le64(src + n - 16);

		fastcopy_put_le64(swap_word(second, bits), dst + 8);
		fastcopy_put_le64(swap_word(third, bits), dst + n - 16);
	}
	fastcopy_put_le64(swap_word(first, bits), dst);
	fastcopy_put_le64(swap_word(last, bits), dst + n - 8);
}

#define DEFINE_ARRAYS(bits, type)					\
static noinline void swap##bits##_simd(void *dst, const void *src,	\
				       size_t n)			\
{									\
	FC_SIMD_STATE(state);						\
									\
	for (size_t len; n; dst += len, src += len, n -= len) {		\
		len = fc_chunk(n);					\
		if (!fc_section_begin(&state))				\
			return fc_swap##bits##_gpr(dst, src, n);	\
		fc_vector(swap##bits, dst, src, len);			\
		fc_section_end(&state, len);				\
	}								\
}									\
									\
static __always_inline void swap##bits(void *dst, const void *src,	\
				       size_t n)			\
{									\
	instrument_read(src, n);					\
	instrument_write(dst, n);					\
	if (likely(n >= 8 && n <= 32))					\
		swap_short(dst, src, n, bits);				\
	else if (n >= FC_THRESHOLD_MIN && fc_simd_pays(FC_SWAP, n))	\
		swap##bits##_simd(dst, src, n);				\
	else								\
		fc_swap##bits##_gpr(dst, src, n);			\
}									\
									\
void fastcopy_put_le##bits##_array(void *dst, const type src[],	\
				   size_t count)			\
{									\
	copy(dst, src, count * sizeof(*src));				\
}									\
									\
void fastcopy_get_le##bits##_array(type dst[], const void *src,		\
				   size_t count)			\
{									\
	copy(dst, src, count * sizeof(*dst));				\
}									\
									\
void fastcopy_put_be##bits##_array(void *dst, const type src[],	\
				   size_t count)			\
{									\
	swap##bits(dst, src, count * sizeof(*src));			\
}									\
									\
void fastcopy_get_be##bits##_array(type dst[], const void *src,		\
				   size_t count)			\
{									\
	swap##bits(dst, src, count * sizeof(*dst));			\
}

DEFINE_ARRAYS(16, u16)
DEFINE_ARRAYS(32, u32)
DEFINE_ARRAYS(64, u64)
