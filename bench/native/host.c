// SPDX-License-Identifier: GPL-2.0-only
/* The benchmark's host in user space. */
#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "case.h"

#define HUGE_PAGE	FCPY_MIB(2)
#define PAGE		FCPY_KIB(4)
#define PLACES		61

/* A case is prepared many times over, which page faults would make slow. */
__attribute__((constructor))
static void keep_freed_memory(void)
{
	mallopt(M_MMAP_MAX, 0);
	mallopt(M_TRIM_THRESHOLD, -1);
}

/*
 * Huge pages, as the kernel reaches most memory through them.
 *
 * About one place in a hundred doubles the time of a short call, probably by a
 * collision in the CPU's address hashes. So each allocation starts some pages
 * further in than the last, and no place decides a case.
 */
void *fcpy_host_alloc(size_t size)
{
	static unsigned int turn;
	size_t skip = (turn++ % PLACES + 1) * PAGE;
	void *block;

	size = round_up(skip + size, HUGE_PAGE);
	block = aligned_alloc(HUGE_PAGE, size);
	if (!block)
		return NULL;
	madvise(block, size, MADV_HUGEPAGE);
	return block + skip;
}

void fcpy_host_free(void *p)
{
	free(p - (uintptr_t)p % HUGE_PAGE);
}

/* Not the thread's CPU time: that takes a system call, which slows the next loop. */
u64 fcpy_host_clock_ns(void)
{
	return ktime_get_ns();
}

/* The scheduler needs no help, and a signal ends the program. */
int fcpy_host_yield(void)
{
	return 0;
}
