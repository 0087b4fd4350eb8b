// SPDX-License-Identifier: GPL-2.0-only
/*
 * LEB128 varints.
 *
 * A byte loop mispredicts its exit on nearly every value when lengths are
 * mixed, and that costs more than all of its work. Code without any branch
 * is several times slower than the loop on short values. So both directions
 * branch on a class of lengths, and not within it, where the class's code is no
 * slower than a loop that is predicted: 1, 2, 3-4, 5-8 and 9-10 bytes to encode;
 * 1, 2 and 3-10 to decode.
 */
#include <linux/compiler.h>

#include "backend.h"
#include "word.h"

#define MORE		0x80	/* another byte follows */

/* Moves the low eight groups of seven bits into a byte each. */
static __always_inline u64 spread(u64 val)
{
	val = (val & 0x0fffffff) | (val >> 28 & 0x0fffffff) << 32;
	val += 3 * (val & 0x0fffc0000fffc000);
	return val + (val & 0x3f803f803f803f80);
}

/* Without a fourth byte, its store falls on the third, which is written last. */
static __always_inline int put_3_or_4(u32 val, u8 *p, size_t size)
{
	size_t len = 3 + (val >> 21 != 0);

	if (unlikely(size < len))
		return -ENOSPC;
	fastcopy_put_le16((val & 0xff) | (val << 1 & 0xff00) | 0x8080, p);
	p[len - 1] = val >> 21;
	p[2] = val >> 14 | (len & 4) << 5;
	return len;
}

/* The two stores overlap, and the second ends with the last byte, which lacks MORE. */
static __always_inline int put_5_to_8(u64 val, u8 *p, size_t size)
{
	u64 bytes = spread(val);
	/* The bytes beyond the fourth, less one */
	unsigned int extra = (val >= 1ULL << 35) + (val >= 1ULL << 42) + (val >= 1ULL << 49);

	if (unlikely(size < 5 + extra))
		return -ENOSPC;
	fastcopy_put_le32(bytes | 0x80808080, p);
	fastcopy_put_le32(bytes >> (8 + 8 * extra) | 0x808080, p + 1 + extra);
	return 5 + extra;
}

/* The value's top bit is the ninth byte's MORE, and all of the tenth. */
static __always_inline int put_9_or_10(u64 val, u8 *p, size_t size)
{
	unsigned int extra = val >> 63;

	if (unlikely(size < 9 + extra))
		return -ENOSPC;
	fastcopy_put_le64(spread(val) | 0x8080808080808080, p);
	p[8 + extra] = 1;
	p[8] = val >> 56;
	return 9 + extra;
}

/* Not inline, or GCC splits it, and all but one byte take an extra jump. */
noinline __aligned(64) int FCPY_ENTRY(put_uvarint)(u64 val, void *buf, size_t size)
{
	if (likely(val < MORE)) {
		if (unlikely(!size))
			return -ENOSPC;
		*(u8 *)buf = val;
		return 1;
	}
	if (likely(val < 1 << 14)) {
		if (unlikely(size < 2))
			return -ENOSPC;
		fastcopy_put_le16((val + (val & 0x3f80)) | MORE, buf);
		return 2;
	}
	if (likely(val < 1 << 28))
		return put_3_or_4(val, buf, size);
	return likely(!(val >> 56)) ? put_5_to_8(val, buf, size) : put_9_or_10(val, buf, size);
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
		/* Once, or a tenth byte that changes could lead on to an eleventh. */
		u8 byte = READ_ONCE(p[i]);

		if (i == FASTCOPY_VARINT_MAX - 1 && byte > 1)
			return -EOVERFLOW;
		val |= (u64)(byte & ~MORE) << (7 * i);
		if (byte < MORE) {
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
