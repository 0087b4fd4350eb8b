// SPDX-License-Identifier: GPL-2.0-only
/* The thresholds as module parameters, which may also be set while loaded. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/kernel.h>
#include <linux/moduleparam.h>
#include <linux/string.h>
#include <linux/sysfs.h>

#include "tuning.h"

/* The module's parameter lock keeps calls of this apart. */
static int threshold_set(const char *text, const struct kernel_param *kp)
{
	unsigned int which = (size_t *)kp->arg - fc_thresholds;
	unsigned long bytes = FC_NEVER;
	int err = sysfs_streq(text, "never") ? 0 : kstrtoul(text, 10, &bytes);

	if (err) {
		pr_err("%s must be a number of bytes below 2^64, or \"never\"\n",
		       fc_threshold_names[which]);
		return err;
	}
	fc_threshold_set(which, bytes);
	return 0;
}

static int threshold_get(char *buf, const struct kernel_param *kp)
{
	size_t bytes = *(size_t *)kp->arg;

	return bytes == FC_NEVER ? sysfs_emit(buf, "never\n") :
				   sysfs_emit(buf, "%zu\n", bytes);
}

static const struct kernel_param_ops threshold_ops = {
	.set = threshold_set,
	.get = threshold_get,
};

#define THRESHOLD_PARAM(name, which)					\
	module_param_cb(name, &threshold_ops, &fc_thresholds[which], 0644); \
	MODULE_PARM_DESC(name, "Threshold in bytes, or \"never\" (default: by CPU)");
FC_FOR_EACH_THRESHOLD(THRESHOLD_PARAM)
