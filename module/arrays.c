// SPDX-License-Identifier: GPL-2.0-only
/* Arrays of integers: little-endian ones are copied, big-endian ones swapped. */

#include <linux/instrumented.h>

#include "gate.h"

static __always_inline void copy(void *dst, const void *src, size_t n)
{
	if (dst != src)
		(fastcopy_memcpy)(dst, src, n);
}

static noinline void swap_simd(void *dst, const void *src, size_t n,
			       unsigned int bits)
{
	FC_SIMD_STATE(state);

	do {
		size_t len = fc_chunk(n);

		fc_simd_begin(&state);
		if (bits == 16)
			fc_vector(swap16, dst, src, len);
		else if (bits == 32)
			fc_vector(swap32, dst, src, len);
		else
			fc_vector(swap64, dst, src, len);
		fc_section_end(&state, len);
		dst += len;
		src += len;
		n -= len;
	} while (n);
}

#define DEFINE_ARRAYS(bits, type)					\
static noinline void swap##bits##_long(void *dst, const void *src,	\
				       size_t n)			\
{									\
	if (fc_simd_pays(FC_SWAP, n))					\
		swap_simd(dst, src, n, bits);				\
	else								\
		fc_swap##bits##_gpr(dst, src, n);			\
}									\
									\
static __always_inline void swap##bits(void *dst, const void *src,	\
				       size_t n)			\
{									\
	instrument_read(src, n);					\
	instrument_write(dst, n);					\
	if (n < READ_ONCE(fc_long_from[FC_SWAP]))			\
		fc_swap##bits##_gpr(dst, src, n);			\
	else								\
		swap##bits##_long(dst, src, n);				\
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
