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

#define THRESHOLD(name, which, use)					\
	module_param_cb(name, &threshold_ops, &fc_thresholds[which], 0644); \
	MODULE_PARM_DESC(name, "Bytes from which to use " use ", or \"never\"")

#define WARM		"a warm SIMD section"
#define COLD		"a cold SIMD section"
#define STRING		"the string instruction"
#define STRING_WARM	STRING " in place of " WARM

/* Users keep these in modprobe.d: a name stays even if it loses its use. */
THRESHOLD(copy_warm, FC_WARM(FC_COPY), WARM);
THRESHOLD(copy_cold, FC_COLD(FC_COPY), COLD);
THRESHOLD(copy_string, FC_STRING(FC_COPY), STRING);
THRESHOLD(copy_string_warm, FC_STRING_WARM(FC_COPY), STRING_WARM);
THRESHOLD(fill_warm, FC_WARM(FC_FILL), WARM);
THRESHOLD(fill_cold, FC_COLD(FC_FILL), COLD);
THRESHOLD(fill_string, FC_STRING(FC_FILL), STRING);
THRESHOLD(fill_string_warm, FC_STRING_WARM(FC_FILL), STRING_WARM);
THRESHOLD(compare_warm, FC_WARM(FC_COMPARE), WARM);
THRESHOLD(compare_cold, FC_COLD(FC_COMPARE), COLD);
THRESHOLD(search_warm, FC_WARM(FC_SEARCH), WARM);
THRESHOLD(search_cold, FC_COLD(FC_SEARCH), COLD);
THRESHOLD(count_warm, FC_WARM(FC_COUNT), WARM);
THRESHOLD(count_cold, FC_COLD(FC_COUNT), COLD);
THRESHOLD(substring_warm, FC_WARM(FC_SUBSTRING), WARM);
THRESHOLD(substring_cold, FC_COLD(FC_SUBSTRING), COLD);
THRESHOLD(swap_warm, FC_WARM(FC_SWAP), WARM);
THRESHOLD(swap_cold, FC_COLD(FC_SWAP), COLD);
