// SPDX-License-Identifier: GPL-2.0-only
/* A process as the host of the suites. */
#include <sys/mman.h>

#include "runner.h"

u8 *fc_host_map(size_t size)
{
	u8 *all = mmap(NULL, size + 2 * FC_MAP_UNIT, PROT_NONE,
		       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

	if (all == MAP_FAILED)
		return NULL;
	if (!mprotect(all + FC_MAP_UNIT, size, PROT_READ | PROT_WRITE))
		return all + FC_MAP_UNIT;
	fc_host_unmap(all + FC_MAP_UNIT, size);
	return NULL;
}

void fc_host_unmap(u8 *start, size_t size)
{
	munmap(start - FC_MAP_UNIT, size + 2 * FC_MAP_UNIT);
}

enum fc_host_gate fc_host_gate(void)
{
	return fc_run.gate;
}

/* The other states reach no body that warm does not: only the choice differs. */
unsigned int fc_host_scale(void)
{
	return fc_run.gate == FC_HOST_WARM ? fc_run.scale : 1;
}

bool fc_host_in_test(void)
{
	return true;
}

void fc_host_yield(void)
{
}
