// SPDX-License-Identifier: GPL-2.0-only
/* The settings as text: reading them, and showing what is in use. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/kernel.h>
#include <linux/printk.h>
#include <linux/string.h>

#include "cpu.h"
#include "settings.h"
#include "setup.h"
#include "state.h"

/* The tests' copies of the core must take the same paths in every run. */
#ifndef FCPY_TEST_HOOKS
bool fcpy_measuring = true;
#else
bool fcpy_measuring;
#endif

static bool started;

#define GATE_NAME(value, name)	name,

const char *const fcpy_gate_names[FCPY_NR_GATES] = { FCPY_GATES(GATE_NAME) };

enum kind { KIND_LONG, KIND_ANY };

#define DESCRIBE(name, member, kind, ...) \
	[FCPY_FIELD(member)] = { #name, KIND_##kind },

/* By their place in the plan. One that this back end has no use for has no name. */
static const struct field {
	const char *name;
	enum kind kind;
} fields[FCPY_NR_FIELDS] = { FCPY_PARAMETERS(DESCRIBE) };

int fcpy_field_find(const char *name)
{
	for (unsigned int i = 0; i < FCPY_NR_FIELDS; i++)
		if (fields[i].name && !strcmp(name, fields[i].name))
			return i;
	return -ENOENT;
}

static int parse_length(const struct field *field, const char *text, size_t *value)
{
	unsigned long bytes = FCPY_NEVER;
	int err = sysfs_streq(text, "never") ? 0 : kstrtoul(text, 10, &bytes);

	if (err)
		pr_err("%s must be a number of bytes below 2^%zu, or \"never\"\n",
		       field->name, 8 * sizeof(bytes));
	*value = max_t(size_t, bytes, field->kind == KIND_LONG ? FCPY_THRESHOLD_MIN : 1);
	return err;
}

int fcpy_field_parse(unsigned int field, const char *text)
{
	size_t value;
	int err = parse_length(&fields[field], text, &value);

	if (err)
		return err;
	fcpy_pins.fields[field] = value;
	/* Before the start the plan is not whole, so no code is patched for it. */
	if (started)
		fcpy_plan_settle(&fcpy_pins);
	else
		fcpy_plan_use(&fcpy_pins);
	return 0;
}

static int parse_tier(const char *name)
{
	const char *problem = "is unknown";
	char valid[48];
	int len = 0;

	for (int tier = 0; tier < FCPY_NR_TIERS; tier++) {
		bool named = !strcmp(name, fcpy_tier_names[tier]);

		if (fcpy_tier_built(tier) && named)
			return tier;
		if (fcpy_tier_built(tier))
			len += scnprintf(valid + len, sizeof(valid) - len, " %s",
					 fcpy_tier_names[tier]);
		else if (named)
			problem = "was removed by LEVEL=" FCPY_LEVEL_NAME;
	}
	pr_err("tier \"%s\" %s; valid tiers:%s\n", name, problem, valid);
	return -EINVAL;
}

int fcpy_start(const char *tier)
{
	int cap = tier ? parse_tier(tier) : FCPY_TIER_BEST;
	int err = cap < 0 ? cap : fcpy_setup(cap, fcpy_measuring);

	started = !err;
	return err;
}

int fcpy_field_show(unsigned int field, char *buf, size_t size)
{
	size_t value = READ_ONCE(fcpy_plan.fields[field]);

	if (value == FCPY_NEVER)
		return scnprintf(buf, size, "never");
	return scnprintf(buf, size, "%zu", value);
}

/* Each field as @before, its name, @between and its value */
static int show_fields(char *buf, size_t size, const char *before, const char *between)
{
	int len = 0;

	for (unsigned int i = 0; i < FCPY_NR_FIELDS; i++) {
		if (!fields[i].name)
			continue;
		len += scnprintf(buf + len, size - len, "%s%s%s", before, fields[i].name, between);
		len += fcpy_field_show(i, buf + len, size - len);
	}
	return len;
}

int fcpy_plan_show(char *buf, size_t size)
{
	return show_fields(buf, size, " ", "=");
}

int fcpy_info(char *buf, size_t size)
{
	int len = scnprintf(buf, size,
			    "version: %s\ncpu: %s\nemulated: %s\ntier: %s\nlevel: %s\nbackend: %s\nmeasured: %s",
			    FCPY_VERSION, fcpy_cpu_name(), fcpy_cpu_emulated() ? "yes" : "no",
			    fcpy_tier_names[fcpy_tier], FCPY_LEVEL_NAME, FCPY_BACKEND_NAME,
			    fcpy_measured);

	len += show_fields(buf + len, size - len, "\n", ": ");
	return len + scnprintf(buf + len, size - len, "\n");
}
