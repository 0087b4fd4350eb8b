// SPDX-License-Identifier: GPL-2.0-only
/* What a program may write around the header. It is compiled as C and as C++. */
#include <stdint.h>

#ifdef OWN_TYPES
typedef uint64_t u64;
typedef int64_t s64;
#endif

#include <fastcopy/fastcopy.h>

#if FASTCOPY_VERSION != EXPECTED_VERSION
#error "FASTCOPY_VERSION is not the version in arch/config.h"
#endif

int main(void)
{
	struct fastcopy_reader r;
	u8 buf[16];
	u64 val = 0;

	fastcopy_init();
	fastcopy_memset(buf, 0x81, sizeof(buf));
#ifdef __cplusplus
	fastcopy_put_le16(0x0182, buf);
#else
	fastcopy_memcpy(buf, (const u8 []){ 0x82, 0x01 }, 2);
	if (fastcopy_get_be16((const u8 []){ 1, 2 }) != 0x0102)
		return 1;
#ifndef OWN_TYPES
	_Static_assert(_Generic(val, unsigned long long : 1), "u64 is the kernel's");
#endif
#endif
	fastcopy_reader_init(&r, buf, sizeof(buf));
	return fastcopy_get_uvarint(&val, buf, sizeof(buf)) != 2 || val != 130 ||
	       fastcopy_read_uvarint(&r) != 130;
}
