/* SPDX-License-Identifier: GPL-2.0-only */
/* The kernel's rules for a page that is read or written through its kernel address. */
#ifndef _FCPY_PAGES_H
#define _FCPY_PAGES_H

#include <linux/highmem.h>
#include <linux/memremap.h>
#include <linux/mm.h>

#include "backend.h"

#ifdef FCPY_TEST_HOOKS
/* If set, it stands for flush_dcache_page() on a CPU whose data cache has aliases. */
extern void (*fcpy_flush_hook)(struct page *page);
#define FCPY_MAY_FLUSH		true
#else
#define fcpy_flush_hook		((void (*)(struct page *))NULL)
#define FCPY_MAY_FLUSH		ARCH_IMPLEMENTS_FLUSH_DCACHE_PAGE
#endif

/*
 * Whether one access must stay within one page. Pages are mapped and flushed one by
 * one. And a piece may join pages that were allocated apart, for which KMSAN has
 * separate shadow memory.
 */
static __always_inline bool fcpy_page_by_page(void)
{
	return IS_ENABLED(CONFIG_HIGHMEM) || ARCH_IMPLEMENTS_FLUSH_DCACHE_PAGE ||
	       IS_ENABLED(CONFIG_KMSAN) || fcpy_flush_hook;
}

/* A device's private memory is not mapped, and its peer-to-peer memory is I/O memory. */
static __always_inline bool fcpy_page_is_ram(const struct page *page)
{
	return !is_device_private_page(page) && !is_pci_p2pdma_page(page);
}

/* So that user space sees what was written. @page may be NULL. */
static __always_inline void fcpy_flush_after_write(struct page *page)
{
	if (page && fcpy_flush_hook)
		fcpy_flush_hook(page);
	else if (page)
		flush_dcache_page(page);
}

/*
 * So that we see what user space wrote through a shared mapping. The data caches of
 * arm64 have no aliases; its flush serves only the instruction cache. Packets are
 * read without a flush, as by skb_copy_bits(). @page may be NULL.
 */
static __always_inline void fcpy_flush_before_read(const struct fastcopy_iter *iter,
						   struct page *page)
{
	if (IS_ENABLED(CONFIG_ARM64) && !fcpy_flush_hook)
		return;
	if (iter->container != __FASTCOPY_SKB && iter->container != __FASTCOPY_XDP)
		fcpy_flush_after_write(page);
}

#endif /* _FCPY_PAGES_H */
