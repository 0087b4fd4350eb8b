// SPDX-License-Identifier: GPL-2.0-only
/* The settings as text: reading them, and showing what is in use. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/kernel.h>
#include <linux/printk.h>
#include <linux/string.h>

#include "cpu.h"
#include "gate.h"
#include "race.h"
#include "settings.h"
#include "setup.h"
#include "string_op.h"

int fcpy_threshold_parse(unsigned int which, const char *text)
{
	unsigned long bytes = FCPY_NEVER;
	int err = sysfs_streq(text, "never") ? 0 : kstrtoul(text, 10, &bytes);

	if (err)
		pr_err("%s must be a number of bytes below 2^%zu, or \"never\"\n",
		       fcpy_threshold_names[which], 8 * sizeof(bytes));
	else
		fcpy_threshold_set(which, bytes);
	return err;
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

	return cap < 0 ? cap : fcpy_setup(cap);
}

static int show_length(char *buf, size_t size, size_t bytes)
{
	return bytes == FCPY_NEVER ? scnprintf(buf, size, "never\n") :
				     scnprintf(buf, size, "%zu\n", bytes);
}

int fcpy_threshold_show(unsigned int which, char *buf, size_t size)
{
	return show_length(buf, size, fcpy_threshold(which));
}

static int show_ways(char *buf, size_t size)
{
	static const char *const cliffs[FCPY_NR_CLIFFS] = {
		"aliased", "aliased_far", "close", "near", "skewed"
	};
	static const char *const writers[FCPY_NR_WRITERS] = { "copy", "fill" };
	int len = 0;

	for (unsigned int family = 0; family < FCPY_NR_WRITERS; family++) {
		const struct fcpy_lanes *lanes = &fcpy_lanes[family];

		len += scnprintf(buf + len, size - len, "%s_short: %s", writers[family],
				 lanes->branch_to ? "branches" : "flat");
		if (lanes->string_from < FCPY_THRESHOLD_MIN)
			len += scnprintf(buf + len, size - len, ", string from %zu",
					 lanes->string_from);
		len += scnprintf(buf + len, size - len, "\n");
	}
	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++) {
		len += scnprintf(buf + len, size - len, "cliff_%s: ", cliffs[kind]);
		len += show_length(buf + len, size - len, fcpy_ways.cliff_from[kind]);
	}
	return len;
}

int fcpy_info(char *buf, size_t size)
{
	int len = scnprintf(buf, size,
			    "version: %s\ncpu: %s\nemulated: %s\ntier: %s\nlevel: %s\nbackend: %s\n",
			    FCPY_VERSION, fcpy_cpu_name(), fcpy_cpu_emulated() ? "yes" : "no",
			    fcpy_tier_names[fcpy_tier], FCPY_LEVEL_NAME, FCPY_BACKEND_NAME);

	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++) {
		len += scnprintf(buf + len, size - len, "%s: ", fcpy_threshold_names[which]);
		len += fcpy_threshold_show(which, buf + len, size - len);
	}
	len += scnprintf(buf + len, size - len, "measured: %s\n", fcpy_measured);
	return FCPY_HAVE_LANES ? len + show_ways(buf + len, size - len) : len;
}
