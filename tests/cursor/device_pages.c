// SPDX-License-Identifier: GPL-2.0-only
/*
 * Loads only if the cursor stops at a device's pages. None of the guests' kernels has
 * such memory, so this builds a part of the cursor as if it had, on a made-up page.
 */
#undef CONFIG_DEVICE_PRIVATE
#undef CONFIG_PCI_P2PDMA
#define CONFIG_DEVICE_PRIVATE	1
#define CONFIG_PCI_P2PDMA	1

#include <linux/module.h>

#include "is_all.c"
#include "walk.c"

static bool __init stops_at(enum memory_type type)
{
	static struct dev_pagemap map;
	static struct page page;
	struct page *pages[] = { ZERO_PAGE(0), &page, ZERO_PAGE(0) };
	struct fastcopy_iter iter;

	map.type = type;
	set_page_zone(&page, ZONE_DEVICE);
	page.pgmap = &map;
	fastcopy_iter_init_pages(&iter, pages, 0, 3 * PAGE_SIZE);
	return fastcopy_iter_is_all(&iter, 0, 3 * PAGE_SIZE) == -EFAULT &&
	       fastcopy_iter_left(&iter) == 2 * PAGE_SIZE && !fastcopy_iter_skip(&iter, PAGE_SIZE) &&
	       fastcopy_iter_is_all(&iter, 0, PAGE_SIZE) == 1;
}

static int __init device_pages_init(void)
{
	return stops_at(MEMORY_DEVICE_PRIVATE) && stops_at(MEMORY_DEVICE_PCI_P2PDMA) ? 0 : -EIO;
}
module_init(device_pages_init);

MODULE_DESCRIPTION("Test of fastcopy's cursor on a device's pages");
MODULE_LICENSE("GPL");
