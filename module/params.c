// SPDX-License-Identifier: GPL-2.0-only
/* The thresholds as module parameters, which may also be set while loaded. */

#include <linux/mm.h>
#include <linux/moduleparam.h>

#include "race.h"
#include "settings.h"

module_param_named(measure, fcpy_measuring, bool, 0444);
MODULE_PARM_DESC(measure, "Race the ways of each routine while loading, for up to 30 ms (default: yes)");

static unsigned int threshold_of(const struct kernel_param *kp)
{
	return (size_t *)kp->arg - fcpy_thresholds;
}

/* The module's parameter lock keeps calls of this apart. */
static int threshold_set(const char *text, const struct kernel_param *kp)
{
	return fcpy_threshold_parse(threshold_of(kp), text);
}

static int threshold_get(char *buf, const struct kernel_param *kp)
{
	return fcpy_threshold_show(threshold_of(kp), buf, PAGE_SIZE);
}

static const struct kernel_param_ops threshold_ops = {
	.set = threshold_set,
	.get = threshold_get,
};

#define USE_WARM	"a warm SIMD section"
#define USE_COLD	"a cold SIMD section"
#define USE_STRING	"the string instruction"
#define USE_OVER_STRING	USE_WARM " in place of " USE_STRING
#define USE_STRING_WARM	USE_STRING " in place of " USE_WARM

#define PARAMETER(name, family, use, bytes)						\
	module_param_cb(name, &threshold_ops, &fcpy_thresholds[FCPY_##family##_##use], 0644); \
	MODULE_PARM_DESC(name, "Bytes from which to use " USE_##use ", or \"never\"");

FCPY_THRESHOLDS(PARAMETER)
