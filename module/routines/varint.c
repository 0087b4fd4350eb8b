// SPDX-License-Identifier: GPL-2.0-only
/*
 * LEB128 varints.
 *
 * A byte loop mispredicts its exit on nearly every value when lengths are
 * mixed, and that costs more than all of its work. Code without any branch
 * is several times slower than the loop on short values. So both directions
 * branch on a class of lengths, and not within it: one byte, 2-5 and 6-10 to
 * encode; one byte, two and 3-10 to decode.
 */
#include <linux/compiler.h>

#include "entries.h"
#include "word.h"

#define MORE		0x80	/* another byte follows */
#define SHORT_MAX	5	/* bytes; enough for any u32 */

/*
 * Encodes a value of 2 to @max bytes. Once the value has run out the index
 * stops, so the surplus stores fall on the last byte, which is written last.
 */
static __always_inline int put_up_to(u64 val, u8 *p, unsigned int max)
{
	/* Two copies take turns, as setting MORE spoils the next seven bits. */
	u64 prev = val | MORE, cur = val >> 7, next;
	size_t last = 1;
	unsigned int i;

	OPTIMIZER_HIDE_VAR(prev);
	p[0] = prev;
#pragma GCC unroll 4
	for (i = 2; i < max; i++) {
		cur |= MORE;
		OPTIMIZER_HIDE_VAR(cur);
		p[last] = cur;
		next = prev >> 14;
		/* Or the compiler may turn the sum into a branch. */
		OPTIMIZER_HIDE_VAR(next);
		last += next != 0;
		prev = cur;
		cur = next;
	}
	p[last] = val >> (7 * last);
	return last + 1;
}

/* Moves the low four groups of seven bits into a byte each. */
static __always_inline u32 spread(u32 val)
{
	val &= 0x0fffffff;
	val += 3 * (val & 0x0fffc000);
	return val + (val & 0x3f803f80);
}

static __always_inline bool fits(u64 val, size_t size, size_t max)
{
	return likely(size >= max) || !(val >> (7 * size));
}

int FCPY_ENTRY(put_uvarint)(u64 val, void *buf, size_t size)
{
	u8 *p = buf;

	if (likely(val < MORE)) {
		if (unlikely(!size))
			return -ENOSPC;
		*p = val;
		return 1;
	}

	if (likely(!(val >> (7 * SHORT_MAX)))) {
		if (!fits(val, size, SHORT_MAX))
			return -ENOSPC;
		return put_up_to(val, p, SHORT_MAX);
	}

	if (!fits(val, size, FASTCOPY_VARINT_MAX))
		return -ENOSPC;
	fastcopy_put_le32(spread(val) | 0x80808080, p);
	return 4 + put_up_to(val >> 28, p + 4, FASTCOPY_VARINT_MAX - 4);
}

int FCPY_ENTRY(put_varint)(s64 val, void *buf, size_t size)
{
	return FCPY_ENTRY(put_uvarint)(((u64)val << 1) ^ (val >> 63), buf, size);
}

static __always_inline void deliver(u64 *out, u64 val, bool zigzag)
{
	*out = zigzag ? (val >> 1) ^ -(val & 1) : val;
}

static noinline int get_bytewise(u64 *out, const u8 *p, size_t size,
				 bool zigzag)
{
	u64 val = 0;
	size_t i;

	for (i = 0; i < size; i++) {
		if (i == FASTCOPY_VARINT_MAX - 1 && p[i] > 1)
			return -EOVERFLOW;
		val |= (u64)(p[i] & ~MORE) << (7 * i);
		if (p[i] < MORE) {
			deliver(out, val, zigzag);
			return i + 1;
		}
	}
	return -ENODATA;
}

/* Joins eight bytes of seven bits each. */
static __always_inline u64 gather(u64 word)
{
	word -= (word >> 1) & 0x3f803f803f803f80;
	word -= 3 * ((word >> 2) & 0x0fffc0000fffc000);
	return (u32)word | (word >> 32) << 28;
}

static __always_inline u64 gather_two(u32 pair)
{
	return (pair & 0x7f) | (pair >> 1 & 0x3f80);
}

/* @pair is the first two bytes, which both have MORE set. */
static __always_inline int get_long(u64 *out, const u8 *p, u32 pair, bool zigzag)
{
	u64 data = 0x7f7f7f7f7f7f7f7f, rest = fastcopy_get_le64(p + 2);
	/* Adding one carries as far as the top bit of the varint's last byte. */
	u64 ones = rest | data, end = ones + 1;

	rest &= ones ^ end;
	if (unlikely(rest >> 56 > 1))
		return -EOVERFLOW;
	deliver(out, gather_two(pair) | gather(rest & data) << 14, zigzag);
	return fcpy_first_byte(end) + 3;
}

static __always_inline int get(u64 *out, const u8 *p, size_t size, bool zigzag)
{
	u32 pair;

	/* KMSAN objects to loads past the varint. */
	if (!FCPY_USE_WORDS || unlikely(size < FASTCOPY_VARINT_MAX))
		return get_bytewise(out, p, size, zigzag);

	pair = fastcopy_get_le16(p);
	if (likely(!(pair & MORE))) {
		deliver(out, (u8)pair, zigzag);
		return 1;
	}

	/* The caller's next load waits for the length, unless it is predicted. */
	if (likely(!(pair & MORE << 8))) {
		deliver(out, gather_two(pair), zigzag);
		return 2;
	}
	return get_long(out, p, pair, zigzag);
}

int FCPY_ENTRY(get_uvarint)(u64 *val, const void *buf, size_t size)
{
	return get(val, buf, size, false);
}

int FCPY_ENTRY(get_varint)(s64 *val, const void *buf, size_t size)
{
	return get((u64 *)val, buf, size, true);
}
