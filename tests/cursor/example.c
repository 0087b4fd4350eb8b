// SPDX-License-Identifier: GPL-2.0-only
/* Loads only if the example of docs/cursor.md does what it says. */
#include <linux/module.h>

#include "from_docs.h"

static int __init example_init(void)
{
	struct page *pages = alloc_pages(GFP_KERNEL | __GFP_COMP, 1), *ring[2];
	char packet[] = "headtail";
	struct xdp_buff xdp = { .data = packet, .data_end = packet + 8 };
	bool right;
	u8 *bytes;

	if (!pages)
		return -ENOMEM;
	ring[0] = pages + 1;
	ring[1] = pages;
	bytes = memset(page_address(pages), '.', 2 * PAGE_SIZE);

	right = save_packet(ring, PAGE_SIZE - 4, 7, &xdp) == -ENOSPC &&
		!memchr_inv(bytes, '.', 2 * PAGE_SIZE) &&
		!save_packet(ring, PAGE_SIZE - 4, 10, &xdp) &&
		!memcmp(bytes + 2 * PAGE_SIZE - 5, ".head", 5) && !memcmp(bytes, "tail\0\0.", 7);
	put_page(pages);
	return right ? 0 : -EIO;
}
module_init(example_init);

MODULE_DESCRIPTION("Test of the example of fastcopy's cursor");
MODULE_LICENSE("GPL");
