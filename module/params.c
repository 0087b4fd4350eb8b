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

#define VECTOR_THRESHOLDS(name, family)					\
	THRESHOLD(name##_warm, FC_WARM(family), "a warm SIMD section");	\
	THRESHOLD(name##_cold, FC_COLD(family), "a cold SIMD section")

#define STRING_THRESHOLDS(name, family)					\
	THRESHOLD(name##_string, FC_STRING(family), "the string instruction"); \
	THRESHOLD(name##_string_warm, FC_STRING_WARM(family),		\
		  "the string instruction rather than a warm SIMD section")

/* Users keep these in modprobe.d: a name stays even if it loses its use. */
VECTOR_THRESHOLDS(copy, FC_COPY);
VECTOR_THRESHOLDS(fill, FC_FILL);
VECTOR_THRESHOLDS(compare, FC_COMPARE);
VECTOR_THRESHOLDS(search, FC_SEARCH);
VECTOR_THRESHOLDS(count, FC_COUNT);
VECTOR_THRESHOLDS(substring, FC_SUBSTRING);
VECTOR_THRESHOLDS(swap, FC_SWAP);
STRING_THRESHOLDS(copy, FC_COPY);
STRING_THRESHOLDS(fill, FC_FILL);
