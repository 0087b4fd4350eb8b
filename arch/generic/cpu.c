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

size_t fcpy_cpu_threshold(unsigned int which)
{
	return FCPY_NEVER;
}

enum fcpy_string fcpy_cpu_string(unsigned int family)
{
	return FCPY_STRING_NONE;
}

size_t fcpy_cpu_warm_floor(unsigned int family)
{
	return FCPY_NEVER;
}

bool fcpy_cpu_evict(const void *p, size_t n)
{
	return false;
}

const char *fcpy_cpu_name(void)
{
	return "unknown";
}

bool fcpy_cpu_emulated(void)
{
	return false;
}
