// SPDX-License-Identifier: GPL-2.0-only
/* Arrays of integers: those in the CPU's own order are copied, the others swapped. */

#include "section.h"
#include "setup.h"

static __always_inline void copy(void *dst, const void *src, size_t n)
{
	if (dst != src)
		FCPY_ENTRY(memcpy)(dst, src, n);
}

/* 8 to 32 bytes. The words may overlap, so in place all loads come first. */
static __always_inline void swap_short(void *dst, const void *src, size_t n,
				       unsigned int bits)
{
	u64 first = fastcopy_get_le64(src), last = fastcopy_get_le64(src + n - 8);

	if (n > 16) {
		u64 second = fastcopy_get_le64(src + 8);
		u64 third = fastcopy_get_le64(src + n - 16);

		fastcopy_put_le64(__fastcopy_swap_each(second, bits / 8), dst + 8);
		fastcopy_put_le64(__fastcopy_swap_each(third, bits / 8), dst + n - 16);
	}
	fastcopy_put_le64(__fastcopy_swap_each(first, bits / 8), dst);
	fastcopy_put_le64(__fastcopy_swap_each(last, bits / 8), dst + n - 8);
}

static __always_inline void swap_gpr(void *dst, const void *src, size_t n, unsigned int bits)
{
	if (bits == 16)
		fcpy_swap16_gpr(dst, src, n);
	else if (bits == 32)
		fcpy_swap32_gpr(dst, src, n);
	else
		fcpy_swap64_gpr(dst, src, n);
}

static noinline void swap_in_section(void *dst, const void *src, size_t n, unsigned int bits)
{
	FCPY_SECTION(section);
	size_t done = 0;

	if (!fcpy_section_open(&section)) {
		swap_gpr(dst, src, n, bits);
		return;
	}
	do {
		size_t len = fcpy_section_chunk(&section, n - done);

		if (bits == 16)
			fcpy_vector(swap16, dst + done, src + done, len);
		else if (bits == 32)
			fcpy_vector(swap32, dst + done, src + done, len);
		else
			fcpy_vector(swap64, dst + done, src + done, len);
		done += len;
	} while (unlikely(done < n));
	fcpy_section_close(&section);
}

static __always_inline void convert(void *dst, const void *src, size_t count, unsigned int bits,
				    int order)
{
	size_t n = count * (bits / 8);

	if (order == __BYTE_ORDER__)
		copy(dst, src, n);
	else if (likely(n >= 8 && n <= 32))
		swap_short(dst, src, n, bits);
	else if (n >= FCPY_THRESHOLD_MIN &&
		 fcpy_section_pays(n, fcpy_section_threshold(&fcpy_plan.swap)))
		swap_in_section(dst, src, n, bits);
	else
		swap_gpr(dst, src, n, bits);
}

#define DEFINE_ARRAYS(bits, type)						\
void FCPY_ENTRY(put_le##bits##_array)(void *dst, const type src[], size_t count) \
{										\
	convert(dst, src, count, bits, __ORDER_LITTLE_ENDIAN__);		\
}										\
										\
void FCPY_ENTRY(get_le##bits##_array)(type dst[], const void *src, size_t count) \
{										\
	convert(dst, src, count, bits, __ORDER_LITTLE_ENDIAN__);		\
}										\
										\
void FCPY_ENTRY(put_be##bits##_array)(void *dst, const type src[], size_t count) \
{										\
	convert(dst, src, count, bits, __ORDER_BIG_ENDIAN__);		\
}										\
										\
void FCPY_ENTRY(get_be##bits##_array)(type dst[], const void *src, size_t count) \
{										\
	convert(dst, src, count, bits, __ORDER_BIG_ENDIAN__);		\
}

DEFINE_ARRAYS(16, u16)
DEFINE_ARRAYS(32, u32)
DEFINE_ARRAYS(64, u64)

static bool works(u8 *a, u8 *b, size_t n)
{
	bool ok;

	fcpy_body(swap16, b, a, n);
	ok = fcpy_is_counting(b, n, 1);
	fcpy_body(swap32, b, a, n);
	ok &= fcpy_is_counting(b, n, 3);
	fcpy_body(swap64, b, a, n);
	return ok && fcpy_is_counting(b, n, 7);
}

static void trial(u8 *dst, u8 *src, size_t n)
{
	FCPY_ENTRY(put_be32_array)(dst, (const u32 *)src, n / sizeof(u32));
}

static void race(struct fcpy_planner *p)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	fcpy_race_section(p, &p->plan.swap, FCPY_THRESHOLD_MIN);
}

const struct fcpy_family fcpy_family_swap = { .works = works, .race = race };
