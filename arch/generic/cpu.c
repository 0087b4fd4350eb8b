// SPDX-License-Identifier: GPL-2.0-only
/* The generic back end asks nothing of the CPU, and has no way to choose. */
#include "cpu.h"

int fcpy_cpu_init(void)
{
	return 0;
}

bool fcpy_cpu_has_tier(enum fcpy_tier tier)
{
	return true;
}

bool fcpy_cpu_prefers_tier(enum fcpy_tier tier)
{
	return true;
}

size_t fcpy_cpu_threshold(enum fcpy_tier tier, unsigned int which)
{
	return FCPY_NEVER;
}

const char *fcpy_cpu_name(void)
{
	return "unknown";
}

bool fcpy_cpu_emulated(void)
{
	return false;
}
