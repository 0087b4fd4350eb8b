// SPDX-License-Identifier: GPL-2.0-only
/*
 * Uses only copies, through the drop-in. Loading fails if one is wrong, or if
 * fastcopy_init() does not turn the vectors on exactly when it may.
 */
#include <fastcopy/fastcopy.h>
#include <linux/module.h>
#include <linux/string.h>

#include "backend.h"
#include "compat.h"

static bool lax;
module_param(lax, bool, 0);
MODULE_PARM_DESC(lax, "Act as an x86 kernel whose irq_fpu_usable() misses open sections");

#ifdef CONFIG_X86
extern typeof(irq_fpu_usable) __real_irq_fpu_usable, __wrap_irq_fpu_usable;

bool __wrap_irq_fpu_usable(void)
{
	return lax || __real_irq_fpu_usable();
}
#endif

static u8 buf[3 * PAGE_SIZE];

static bool moves_are_right(void)
{
	for (size_t n = 1; n < sizeof(buf); n += n / 2 + 1) {
		for (size_t i = 0; i < n; i++)
			buf[i] = i % 251;
		memmove(buf + 1, buf, n);
		for (size_t i = 0; i < n; i++)
			if (buf[i + 1] != i % 251)
				return false;
	}
	return true;
}

static int __init copier_init(void)
{
	if (!moves_are_right() || fcpy_tier != FCPY_TIER_GPR)
		return -EIO;
	fastcopy_init();
	fastcopy_init();
	return moves_are_right() && (fcpy_tier == FCPY_TIER_GPR) == lax ? 0 : -EIO;
}
module_init(copier_init);

static void __exit copier_exit(void)
{
}
module_exit(copier_exit);

MODULE_DESCRIPTION("fastcopy test: an embedded copy, for copies only");
MODULE_LICENSE("GPL");
