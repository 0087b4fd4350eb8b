// SPDX-License-Identifier: GPL-2.0-only
/* The benchmark's host in user space. */
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

#include "case.h"

#define HUGE_PAGE	FC_MIB(2)

/*
 * The kernel reaches most memory through huge pages. They also keep the luck
 * of physical addresses, and so of cache conflicts, out of the results.
 */
void *fc_host_alloc(size_t size)
{
	void *p;

	if (size < FC_KIB(32))
		return malloc(size);
	size = round_up(size, HUGE_PAGE);
	p = aligned_alloc(HUGE_PAGE, size);
	if (p)
		madvise(p, size, MADV_HUGEPAGE);
	return p;
}

void fc_host_free(void *p)
{
	free(p);
}

/* The thread's own time, which stands still while another process has the CPU. */
u64 fc_host_clock_ns(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return now.tv_sec * 1000000000ULL + now.tv_nsec;
}

/* The scheduler needs no help, and a signal ends the program. */
int fc_host_yield(void)
{
	return 0;
}
