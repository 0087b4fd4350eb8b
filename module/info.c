// SPDX-License-Identifier: GPL-2.0-only
/* What is in use, as text. */

#include <linux/kernel.h>

#include "cpu.h"
#include "gate.h"

int fc_info(char *buf, size_t size)
{
	int len = scnprintf(buf, size,
			    "version: " FC_VERSION "\ncpu: %s\nemulated: %s\ntier: %s\nlevel: " FC_LEVEL_NAME "\n",
			    fc_cpu_name(), fc_cpu_emulated() ? "yes" : "no",
			    fc_tier_names[fc_tier]);

	for (unsigned int which = 0; which < FC_NR_THRESHOLDS; which++) {
		const char *name = fc_threshold_names[which];
		size_t bytes = fc_threshold(which);

		if (bytes == FC_NEVER)
			len += scnprintf(buf + len, size - len, "%s: never\n", name);
		else
			len += scnprintf(buf + len, size - len, "%s: %zu\n", name,
					 bytes);
	}
	return len;
}
