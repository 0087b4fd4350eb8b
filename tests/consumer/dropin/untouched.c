// SPDX-License-Identifier: GPL-2.0-only
/* Nothing here may reach fastcopy. */
#include <crypto/algapi.h>
#include <linux/io.h>
#include <linux/string.h>
#include <linux/uaccess.h>

static __used void constant_sizes(u64 *dst, const u64 *src)
{
	/* KASAN turns even these into calls. */
	if (IS_ENABLED(CONFIG_KASAN))
		return;
	memcpy(dst, src, 8);
	memset(dst + 1, 0, 16);
}

static __used void bounded_size(u8 *dst, const u8 *src, size_t n)
{
	/* Elsewhere the compiler itself makes this a call. */
	if (IS_ENABLED(CONFIG_X86_64) && IS_ENABLED(CONFIG_CC_IS_GCC) && !IS_ENABLED(CONFIG_KASAN))
		__builtin_memcpy(dst, src, n % 8);
}

static __used bool special_copies(void *buf, void __user *user, void __iomem *io, size_t n)
{
	memcpy_fromio(buf, io, n);
	memcpy_toio(io, buf, n);
	memset_io(io, 0, n);
	if (IS_ENABLED(CONFIG_CRYPTO) && crypto_memneq(buf, buf + n, n))
		return false;
	return !copy_to_user(user, buf, n) && !__copy_from_user(buf, user, n);
}
