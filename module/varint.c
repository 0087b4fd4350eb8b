// SPDX-License-Identifier: GPL-2.0-only
/* LEB128 varints. */
#include <linux/export.h>

#include <fastcopy/fastcopy.h>

int fastcopy_put_uvarint(u64 val, void *buf, size_t size)
{
	unsigned int len = (70 - __builtin_clzll(val | 1)) / 7;
	u8 *p = buf;

	if (size < len)
		return -ENOSPC;
	for (; val > 0x7f; val >>= 7)
		*p++ = val | 0x80;
	*p = val;
	return len;
}
EXPORT_SYMBOL_GPL(fastcopy_put_uvarint);

int fastcopy_get_uvarint(u64 *val, const void *buf, size_t size)
{
	const u8 *p = buf;
	u64 sum = 0;
	size_t i;

	for (i = 0; i < size; i++) {
		if (i == FASTCOPY_VARINT_MAX - 1 && p[i] > 1)
			return -EOVERFLOW;
		sum |= (u64)(p[i] & 0x7f) << (7 * i);
		if (p[i] < 0x80) {
			*val = sum;
			return i + 1;
		}
	}
	return -ENODATA;
}
EXPORT_SYMBOL_GPL(fastcopy_get_uvarint);

int fastcopy_put_varint(s64 val, void *buf, size_t size)
{
	return fastcopy_put_uvarint((u64)val << 1 ^ (val >> 63), buf, size);
}
EXPORT_SYMBOL_GPL(fastcopy_put_varint);

int fastcopy_get_varint(s64 *val, const void *buf, size_t size)
{
	u64 zigzag;
	int ret = fastcopy_get_uvarint(&zigzag, buf, size);

	if (ret > 0)
		*val = zigzag >> 1 ^ -(zigzag & 1);
	return ret;
}
EXPORT_SYMBOL_GPL(fastcopy_get_varint);
