// SPDX-License-Identifier: GPL-2.0-only
/* Load and unload. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/module.h>

#include "compat.h"
#include "debugfs.h"
#include "tuning.h"

static char *tier;
module_param(tier, charp, 0444);
MODULE_PARM_DESC(tier, "Highest tier to use: gpr, sse2, avx2, avx512 or neon (default: the best)");

static int __init fastcopy_init(void)
{
	int err;

	/* The parameters are already in sysfs, and may be being written. */
	kernel_param_lock(THIS_MODULE);
	err = fc_setup(tier);
	kernel_param_unlock(THIS_MODULE);
	if (err)
		return err;

	pr_info("version " FC_VERSION ", tier %s\n", fc_tier_names[fc_tier]);
	return fc_debugfs_init();
}
module_init(fastcopy_init);

static void __exit fastcopy_exit(void)
{
	fc_debugfs_exit();
}
module_exit(fastcopy_exit);

MODULE_DESCRIPTION("Fast memory copy, compare, search and encoding routines");
MODULE_LICENSE("GPL");
MODULE_VERSION(FC_VERSION);
