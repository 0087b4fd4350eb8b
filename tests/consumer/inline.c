// SPDX-License-Identifier: GPL-2.0-only
/*
 * Direct calls of the copy and fill routines, in a plain user program. The
 * exports are stand-ins that count, which shows what was expanded inline.
 */
#include <assert.h>
#include <string.h>

#include <fastcopy/fastcopy.h>

#define REACH	70	/* past the longest inline length */
#define SIZE	(4 * REACH)

static unsigned int exported_calls;

/* As on Zen 3: rep movsb from 128 bytes, but not with dst 1 to 31 above src modulo 4096 */
struct __fastcopy_plan __fastcopy_limits = {
	.copy = { 128, SIZE_MAX },
	.fill = { 128, SIZE_MAX },
	.cliff_mask = 4095,
	.cliff_count = 31,
	.cliff_close = SIZE_MAX,
};

#if defined(__x86_64__) && __FASTCOPY_INLINE
#define LONGEST_INLINE	SIZE_MAX
#else
#define LONGEST_INLINE	64
#endif

void *(fastcopy_memmove)(void *dst, const void *src, size_t n)
{
	exported_calls++;
	return memmove(dst, src, n);
}

void *(fastcopy_memcpy)(void *dst, const void *src, size_t n)
{
	return (fastcopy_memmove)(dst, src, n);
}

void *(fastcopy_memset)(void *dst, int c, size_t n)
{
	exported_calls++;
	return memset(dst, c, n);
}

static __always_inline void check_at(size_t n, size_t to)
{
	u8 got[SIZE], want[SIZE];

	for (size_t i = 0; i < SIZE; i++)
		got[i] = want[i] = (u8)(i * 7 + 1);

	assert(fastcopy_memmove(got + to, got + REACH, n) == got + to);
	memmove(want + to, want + REACH, n);
	assert(!memcmp(got, want, SIZE));

	assert(fastcopy_memcpy(got + to, got + to, n) == got + to);
	assert(fastcopy_memcpy(got + to, got + SIZE - n, n) == got + to);
	memcpy(want + to, want + SIZE - n, n);
	assert(!memcmp(got, want, SIZE));

	assert(fastcopy_memset(got + to, -3, n) == got + to);
	memset(want + to, 0xfd, n);
	assert(!memcmp(got, want, SIZE));
}

/* Inlined, so that @n is a constant in each call. */
static __always_inline void check(size_t n)
{
	exported_calls = 0;
	for (size_t to = 0; to <= 2 * REACH; to++)
		check_at(n, to);
#ifdef __OPTIMIZE__
	assert(exported_calls == (n <= LONGEST_INLINE ? 0 : 4 * (2 * REACH + 1)));
#endif
}

#define FIVE(n)	check(n), check((n) + 1), check((n) + 2), check((n) + 3), check((n) + 4)
#define TEN(n)	FIVE(n), FIVE((n) + 5)

/* Whether a move of a length that the compiler does not know reaches the exported function */
static bool move_calls(size_t distance, size_t n)
{
	static u8 buf[3 * 4096];

	__asm__ volatile("" : "+r" (n));
	exported_calls = 0;
	fastcopy_memmove(buf + distance, buf, n);
	return exported_calls;
}

static void check_ladder(void)
{
	assert(move_calls(2048, 0) == !__FASTCOPY_INLINE);
	assert(move_calls(8, 64) == !__FASTCOPY_INLINE);
	assert(move_calls(8, 513));
	assert(move_calls(4096 + 1, 1000) && move_calls(4096 + 31, 1000));
	if (LONGEST_INLINE < 1000)
		return;
	assert(!move_calls(4096, 1000) && !move_calls(4096 + 32, 1000));

	/* With copy_string=1, a short move on the cliff shows that rep movsb was tried. */
	__fastcopy_limits.copy.registers_below = 1;
	assert(move_calls(4096 + 8, 8) && !move_calls(64, 8));
}

static void check_evaluated_once(void)
{
	u8 buf[32] = { 0 }, *dst = buf, *src = buf + 16;
	size_t n = 1;
	int c = 0;

	fastcopy_memmove(dst++, src++, n++);
	fastcopy_memcpy(dst++, src++, n++);
	fastcopy_memset(dst++, c++, n++);
	assert(dst == buf + 3 && src == buf + 18 && n == 4 && c == 1);
}

static void check_exports_reached(void)
{
	void *(*copy)(void *dst, const void *src, size_t n) = fastcopy_memcpy;
	u8 buf[16] = { 0 };

	exported_calls = 0;
	copy(buf, buf + 8, 8);
	(fastcopy_memmove)(buf, buf + 1, 8);
	(fastcopy_memset)(buf, 0, 8);
	assert(exported_calls == 3);
}

int main(void)
{
	TEN(0), TEN(10), TEN(20), TEN(30), TEN(40), TEN(50), TEN(60);
	check_evaluated_once();
	check_exports_reached();
	check_ladder();
	return 0;
}
