// SPDX-License-Identifier: GPL-2.0-only
/* The generic back end asks nothing of the CPU, and has nothing to choose. */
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

void fcpy_cpu_defaults(struct fcpy_plan *plan)
{
	for (unsigned int i = 0; i < FCPY_NR_FIELDS; i++)
		plan->fields[i] = FCPY_NEVER;
}

enum fcpy_string fcpy_cpu_string(bool fill)
{
	return FCPY_STRING_NONE;
}

bool fcpy_cpu_evict(const void *p, size_t n)
{
	return false;
}

enum fcpy_returns fcpy_cpu_returns(void)
{
	return FCPY_RETURNS_PLAIN;
}

const char *fcpy_cpu_name(void)
{
	return "unknown";
}

bool fcpy_cpu_emulated(void)
{
	return false;
}
