// SPDX-License-Identifier: GPL-2.0-only
/* The kernel as the host of the suites. */
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/vmalloc.h>

#include "../host.h"
#include "compat.h"
#include "setup.h"

/* Each case runs in a kernel thread. */
enum fcpy_gate fcpy_host_gate = FCPY_GATE_WARM;

/* The guest is often emulated; the native runner goes deeper. */
unsigned int fcpy_host_scale = 1;

int fcpy_host_start(void)
{
	/* Older kernels give a module's suites no plan, by which tools/kunit-total tells a cut log. */
	if (!FCPY_SINCE(6, 6))
		pr_info_once("KTAP version 1\n1..%d\n", THIS_MODULE->num_kunit_suites);

	/* No races: every run must take the same paths. */
	return fcpy_setup(FCPY_TIER_BEST, 0);
}

/* By the page tables: User-Mode Linux panics at a probe of a guard page. */
static bool is_mapped(const u8 *p)
{
	return is_vmalloc_addr(p) && vmalloc_to_page(p);
}

/*
 * vmalloc() puts a guard page after each area, and so before the next. The few
 * kinds of area that have none are held on to until a try lands elsewhere.
 */
u8 *fcpy_host_map(size_t size)
{
	u8 *start = vmalloc(size), *other;

	if (!start || !is_mapped(start - 1))
		return start;
	other = fcpy_host_map(size);
	vfree(start);
	return other;
}

void fcpy_host_unmap(u8 *start, size_t size)
{
	vfree(start);
}

MODULE_DESCRIPTION("KUnit tests of fastcopy");
MODULE_LICENSE("GPL");
