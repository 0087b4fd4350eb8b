// SPDX-License-Identifier: GPL-2.0-only
/* A process as the host of the suites. */
#include <sys/mman.h>

#include "host.h"

/* The library does so before main(). */
int fcpy_host_start(void)
{
	return 0;
}

u8 *fcpy_host_map(size_t size)
{
	u8 *all = mmap(NULL, size + 2 * FCPY_MAP_UNIT, PROT_NONE,
		       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

	if (all == MAP_FAILED)
		return NULL;
	if (!mprotect(all + FCPY_MAP_UNIT, size, PROT_READ | PROT_WRITE))
		return all + FCPY_MAP_UNIT;
	fcpy_host_unmap(all + FCPY_MAP_UNIT, size);
	return NULL;
}

void fcpy_host_unmap(u8 *start, size_t size)
{
	munmap(start - FCPY_MAP_UNIT, size + 2 * FCPY_MAP_UNIT);
}
