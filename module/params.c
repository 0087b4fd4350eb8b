// SPDX-License-Identifier: GPL-2.0-only
/* The fields of the plan as module parameters, which may also be set while loaded. */

#include <linux/mm.h>
#include <linux/moduleparam.h>

#include "settings.h"

module_param_named(measure, fcpy_measuring, bool, 0444);
MODULE_PARM_DESC(measure, "Race each routine's methods while loading, for up to 100 ms (default: yes)");

static unsigned int field_of(const struct kernel_param *kp)
{
	return (size_t *)kp->arg - fcpy_plan.fields;
}

/* The module's parameter lock keeps calls of this apart. */
static int parameter_set(const char *text, const struct kernel_param *kp)
{
	return fcpy_field_parse(field_of(kp), text);
}

static int parameter_get(char *buf, const struct kernel_param *kp)
{
	int len = fcpy_field_show(field_of(kp), buf, PAGE_SIZE);

	return len + scnprintf(buf + len, PAGE_SIZE - len, "\n");
}

static const struct kernel_param_ops field_ops = {
	.set = parameter_set,
	.get = parameter_get,
};

#define FIELD_PARAMETER(name, member, kind, value, description)		\
	module_param_cb(name, &field_ops, &fcpy_plan.member, 0644);	\
	MODULE_PARM_DESC(name, description " (bytes, or \"never\")");

FCPY_PARAMETERS(FIELD_PARAMETER)
