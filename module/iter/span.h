/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What stands between the containers and the operations of a cursor. An operation
 * asks for a span, maps it, works on it, unmaps it and advances. Only walk.c knows
 * the containers.
 */
#ifndef _FCPY_SPAN_H
#define _FCPY_SPAN_H

#include <linux/instrumented.h>
#include <linux/minmax.h>

#include "compat.h"
#include "pages.h"

/**
 * struct fcpy_span - the next bytes of a cursor, as far as they can be mapped at once
 * @page: NULL, or the page that they lie in or start from
 * @at: their offset from that, or else their address
 * @len: how many there are
 */
struct fcpy_span {
	struct page *page;
	uintptr_t at;
	size_t len;
};

/* Takes the next piece that is not empty. There must be bytes left. */
int fcpy_iter_next_piece(struct fastcopy_iter *iter);

/* Whether @to's next byte is one of the next @n of @from, other than the first */
bool fcpy_iter_starts_within(struct fastcopy_iter *to, const struct fastcopy_iter *from, u64 n);

/* At most @most bytes, of which there must be some left */
static __always_inline int fcpy_iter_span(struct fastcopy_iter *iter, u64 most,
					  struct fcpy_span *span)
{
	int err = iter->piece ? 0 : fcpy_iter_next_piece(iter);

	if (unlikely(err))
		return err;
	/* The first page speaks for the piece: the kernel never joins a device's pages to others. */
	if (unlikely(iter->page ? !fcpy_page_is_ram(iter->page) : !iter->at))
		return -EFAULT;
	*span = (struct fcpy_span){ iter->page, iter->at, min_t(u64, iter->piece, most) };
	if (fcpy_page_by_page() && span->page) {
		span->page = pfn_to_page(page_to_pfn(span->page) + span->at / PAGE_SIZE);
		span->at %= PAGE_SIZE;
		span->len = min_t(size_t, span->len, PAGE_SIZE - span->at);
	}
	return 0;
}

/* The same, of bytes that are about to be read */
static __always_inline int fcpy_iter_source(struct fastcopy_iter *iter, u64 most,
					    struct fcpy_span *span)
{
	int err = fcpy_iter_span(iter, most, span);

	if (likely(!err))
		fcpy_flush_before_read(iter, span->page);
	return err;
}

/* Within the piece in hand. One that cannot be read has no address, and keeps none. */
static __always_inline void fcpy_iter_advance(struct fastcopy_iter *iter, size_t n)
{
	iter->left -= n;
	iter->piece -= n;
	if (likely(iter->page || iter->at))
		iter->at += n;
}

/* Whether its address holds only until fcpy_span_unmap() */
static __always_inline bool fcpy_span_is_high(const struct fcpy_span *span)
{
	return IS_ENABLED(CONFIG_HIGHMEM) && span->page;
}

/*
 * A number for the byte @at an offset from @page, or else at that address, by which
 * to tell overlaps. High memory has no lasting address, so its pages are numbered
 * above all addresses, which there have 32 bits.
 */
static __always_inline u64 fcpy_place(struct page *page, uintptr_t at)
{
	if (!page)
		return at;
	if (IS_ENABLED(CONFIG_HIGHMEM))
		return BIT_ULL(63) + ((u64)page_to_pfn(page) << PAGE_SHIFT) + at;
	return (uintptr_t)page_address(page) + at;
}

/* Mappings nest: undo them in the opposite order. */
static __always_inline u8 *fcpy_span_map(const struct fcpy_span *span)
{
	if (fcpy_span_is_high(span))
		return fcpy_kmap(span->page) + span->at;
	return span->page ? page_address(span->page) + span->at : (u8 *)span->at;
}

static __always_inline void fcpy_span_unmap(const struct fcpy_span *span, const u8 *mapped)
{
	if (fcpy_span_is_high(span))
		fcpy_kunmap((u8 *)mapped);
}

#endif /* _FCPY_SPAN_H */
