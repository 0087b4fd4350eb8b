// SPDX-License-Identifier: GPL-2.0-only
/*
 * The exported names, in a build for a sanitizer or for tracing. KASAN and KCSAN
 * cannot see into assembly, so each wrapper tells them the ranges of the call.
 */

#include <linux/instrumented.h>
#include <linux/minmax.h>

#include "routines.h"
#include "trace.h"

void *(fastcopy_memmove)(void *dst, const void *src, size_t n)
{
	instrument_read(src, n);
	instrument_write(dst, n);
	fc_trace_write(FC_OP_MEMMOVE, dst, src, n);
	return fc_raw_memmove(dst, src, n);
}

void *(fastcopy_memcpy)(void *dst, const void *src, size_t n)
{
	instrument_read(src, n);
	instrument_write(dst, n);
	fc_trace_write(FC_OP_MEMCPY, dst, src, n);
	return fc_raw_memcpy(dst, src, n);
}

void *(fastcopy_memset)(void *dst, int c, size_t n)
{
	instrument_write(dst, n);
	fc_trace_write(FC_OP_MEMSET, dst, NULL, n);
	return fc_raw_memset(dst, c, n);
}

int fastcopy_memcmp(const void *a, const void *b, size_t n)
{
	instrument_read(a, n);
	instrument_read(b, n);
	fc_trace_compare(FC_OP_MEMCMP, a, b, n);
	return fc_raw_memcmp(a, b, n);
}

bool fastcopy_equal(const void *a, const void *b, size_t n)
{
	instrument_read(a, n);
	instrument_read(b, n);
	fc_trace_compare(FC_OP_EQUAL, a, b, n);
	return fc_raw_equal(a, b, n);
}

int fastcopy_compare(const void *a, size_t an, const void *b, size_t bn)
{
	instrument_read(a, an);
	instrument_read(b, bn);
	fc_trace_compare(FC_OP_COMPARE, a, b, min(an, bn));
	return fc_raw_compare(a, an, b, bn);
}

void *fastcopy_memchr(const void *s, int c, size_t n)
{
	enum fc_gate gate = fc_trace_gate();
	void *found = fc_raw_memchr(s, c, n);

	/* The object need only reach as far as the match. */
	instrument_read(s, found ? found - s + 1 : n);
	fc_trace_search(FC_OP_MEMCHR, gate, s, n, 0, found);
	return found;
}

void *fastcopy_memchr_inv(const void *s, int c, size_t n)
{
	enum fc_gate gate = fc_trace_gate();
	void *found;

	instrument_read(s, n);
	found = fc_raw_memchr_inv(s, c, n);
	fc_trace_search(FC_OP_MEMCHR_INV, gate, s, n, 0, found);
	return found;
}

void *fastcopy_memmem(const void *s, size_t n, const void *needle, size_t m)
{
	enum fc_gate gate = fc_trace_gate();
	void *found;

	instrument_read(s, n);
	instrument_read(needle, m);
	found = fc_raw_memmem(s, n, needle, m);
	fc_trace_search(FC_OP_MEMMEM, gate, s, n, m, found);
	return found;
}

void *fastcopy_memrune(const void *s, size_t n, u32 rune)
{
	size_t m = 1 + (rune >= 0x80) + (rune >= 0x800) + (rune >= 0x10000);
	enum fc_gate gate = fc_trace_gate();
	void *found;

	instrument_read(s, n);
	found = fc_raw_memrune(s, n, rune);
	fc_trace_search(FC_OP_MEMRUNE, gate, s, n, m, found);
	return found;
}

size_t fastcopy_count_byte(const void *s, int c, size_t n)
{
	instrument_read(s, n);
	fc_trace_search(FC_OP_COUNT_BYTE, fc_trace_gate(), s, n, 0, NULL);
	return fc_raw_count_byte(s, c, n);
}

size_t fastcopy_count(const void *s, size_t n, const void *needle, size_t m)
{
	instrument_read(s, n);
	instrument_read(needle, m);
	fc_trace_search(FC_OP_COUNT, fc_trace_gate(), s, n, m, NULL);
	return fc_raw_count(s, n, needle, m);
}

/* These need no assembly: the compiler instruments the inline forms. */
#define DEFINE_PUT_GET(order, bits, type)				\
void (fastcopy_put_##order##bits)(type val, void *p)			\
{									\
	fastcopy_put_##order##bits(val, p);				\
}									\
									\
type(fastcopy_get_##order##bits)(const void *p)			\
{									\
	return fastcopy_get_##order##bits(p);				\
}

DEFINE_PUT_GET(le, 16, u16)
DEFINE_PUT_GET(le, 32, u32)
DEFINE_PUT_GET(le, 64, u64)
DEFINE_PUT_GET(be, 16, u16)
DEFINE_PUT_GET(be, 32, u32)
DEFINE_PUT_GET(be, 64, u64)
