// SPDX-License-Identifier: GPL-2.0-only
/* Load and unload. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/debugfs.h>
#include <linux/module.h>

#include "compat.h"
#include "debugfs.h"
#include "settings.h"
#include "tier.h"

static struct dentry *dir;

static char *tier;
module_param(tier, charp, 0444);
MODULE_PARM_DESC(tier, "Highest tier to use: gpr, sse2, avx2, avx512 or neon (default: the best)");

static int __init fcpy_module_init(void)
{
	static char plan[FCPY_PLAN_TEXT_MAX] __initdata;
	int err;

	/* The parameters are already in sysfs, and may be being written. */
	kernel_param_lock(THIS_MODULE);
	err = fcpy_start(tier);
	kernel_param_unlock(THIS_MODULE);
	if (err)
		return err;

	pr_info("version " FCPY_VERSION ", tier %s\n", fcpy_tier_names[fcpy_tier]);
	fcpy_plan_show(plan, sizeof(plan));
	pr_info("plan:%s\n", plan);
	dir = fcpy_debugfs_create();
	err = fcpy_bench_start(dir);
	if (err)
		debugfs_remove(dir);
	return err;
}
module_init(fcpy_module_init);

static void __exit fcpy_module_exit(void)
{
	debugfs_remove(dir);
	fcpy_bench_stop();
}
module_exit(fcpy_module_exit);

MODULE_DESCRIPTION("Fast memory copy, compare, search and encoding routines");
MODULE_LICENSE("GPL");
MODULE_VERSION(FCPY_VERSION);
