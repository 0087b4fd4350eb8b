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

/* The three routines at one constant length. */
struct fixed {
	size_t n;
	void *(*move)(void *dst, const void *src);
	void *(*copy)(void *dst, const void *src);
	void *(*fill)(void *dst, int c);
};

static void check_at(const struct fixed *f, size_t to)
{
	u8 got[SIZE], want[SIZE];

	for (size_t i = 0; i < SIZE; i++)
		got[i] = want[i] = (u8)(i * 7 + 1);

	assert(f->move(got + to, got + REACH) == got + to);
	memmove(want + to, want + REACH, f->n);
	assert(!memcmp(got, want, SIZE));

	assert(f->copy(got + to, got + to) == got + to);
	assert(f->copy(got + to, got + SIZE - f->n) == got + to);
	memcpy(want + to, want + SIZE - f->n, f->n);
	assert(!memcmp(got, want, SIZE));

	assert(f->fill(got + to, -3) == got + to);
	memset(want + to, 0xfd, f->n);
	assert(!memcmp(got, want, SIZE));
}

static void check(const struct fixed *f)
{
	exported_calls = 0;
	for (size_t to = 0; to <= 2 * REACH; to++)
		check_at(f, to);
#ifdef __OPTIMIZE__
	assert(exported_calls == (f->n <= 64 ? 0 : 4 * (2 * REACH + 1)));
#endif
}

/* Length 10 * @tens + @ones. */
#define DEFINE(tens, ones)							\
static void *move_##tens##ones(void *dst, const void *src)			\
{										\
	return fastcopy_memmove(dst, src, 10 * (tens) + (ones));		\
}										\
static void *copy_##tens##ones(void *dst, const void *src)			\
{										\
	return fastcopy_memcpy(dst, src, 10 * (tens) + (ones));			\
}										\
static void *fill_##tens##ones(void *dst, int c)				\
{										\
	return fastcopy_memset(dst, c, 10 * (tens) + (ones));			\
}
#define ENTRY(tens, ones) \
	{ 10 * (tens) + (ones), move_##tens##ones, copy_##tens##ones, fill_##tens##ones },

#define TEN(f, t) f(t, 0) f(t, 1) f(t, 2) f(t, 3) f(t, 4) f(t, 5) f(t, 6) f(t, 7) f(t, 8) f(t, 9)
#define EACH_LENGTH(f) TEN(f, 0) TEN(f, 1) TEN(f, 2) TEN(f, 3) TEN(f, 4) TEN(f, 5) TEN(f, 6)

EACH_LENGTH(DEFINE)

static const struct fixed lengths[REACH] = { EACH_LENGTH(ENTRY) };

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
	for (size_t n = 0; n < REACH; n++)
		check(&lengths[n]);
	check_evaluated_once();
	check_exports_reached();
	return 0;
}
