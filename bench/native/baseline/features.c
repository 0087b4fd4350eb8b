// SPDX-License-Identifier: GPL-2.0-only
/* Tells the build which alternatives this CPU would get. */
#include "alternatives.h"

struct shim_context shim_context;
unsigned long fcpy_last_section;

int main(void)
{
	shim_cpu_init();
	printf("%u\n", fcpy_baseline_features());
	return 0;
}
