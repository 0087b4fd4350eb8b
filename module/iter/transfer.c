// SPDX-License-Identifier: GPL-2.0-only
/* A cursor's copies. The spans are gathered into lists, so they share sections and fences. */

#include "span.h"

/* Enough for 64 KiB in small pages, which fills a section; 384 bytes of stack. */
#define BATCH	16

/**
 * struct batch - copies that are yet to be made
 * @count: how many
 * @flags: for fastcopy_copy_list()
 * @list: the copies
 * @written: for each, NULL or the page that it writes, where that must be flushed
 */
struct batch {
	unsigned int count;
	unsigned int flags;
	struct fastcopy_copy list[BATCH];
	struct page *written[ARCH_IMPLEMENTS_FLUSH_DCACHE_PAGE ? BATCH : 1];
};

static void run_batch(struct batch *batch)
{
	FCPY_ENTRY(copy_list)(batch->list, batch->count, batch->flags);
	for (unsigned int i = 0; ARCH_IMPLEMENTS_FLUSH_DCACHE_PAGE && i < batch->count; i++)
		if (batch->written[i])
			flush_dcache_page(batch->written[i]);
	batch->count = 0;
}

static __always_inline void add_copy(struct batch *batch, const struct fcpy_span *to,
				     const struct fcpy_span *from, size_t n)
{
	const u8 *src = fcpy_span_map(from);
	u8 *dst = fcpy_span_map(to);

	instrument_read(src, n);
	instrument_write(dst, n);
	if (ARCH_IMPLEMENTS_FLUSH_DCACHE_PAGE)
		batch->written[batch->count] = to->page;
	batch->list[batch->count++] = (struct fastcopy_copy){ dst, src, n };
	if (batch->count == BATCH || fcpy_span_is_high(to) || fcpy_span_is_high(from))
		run_batch(batch);
	fcpy_span_unmap(to, dst);
	fcpy_span_unmap(from, src);
}

int FCPY_ENTRY(iter_copy)(struct fastcopy_iter *to, struct fastcopy_iter *from, u64 n,
			  unsigned int flags)
{
	struct batch batch __uninitialized;
	int err = 0;

	if (n > from->left)
		return -ENODATA;
	if (n > to->left)
		return -ENOSPC;

	batch.count = 0;
	batch.flags = flags;
	while (n) {
		struct fcpy_span src, dst;

		err = fcpy_iter_span(from, n, &src) ?: fcpy_iter_span(to, src.len, &dst);
		if (err)
			break;
		add_copy(&batch, &dst, &src, dst.len);
		fcpy_iter_advance(from, dst.len);
		fcpy_iter_advance(to, dst.len);
		n -= dst.len;
	}
	run_batch(&batch);
	return err;
}

int FCPY_ENTRY(iter_read)(struct fastcopy_iter *iter, void *dst, size_t n, unsigned int flags)
{
	struct fastcopy_iter flat __uninitialized;
	const struct kvec vec = { dst, n };

	fastcopy_iter_init_kvec(&flat, &vec, 1);
	return FCPY_ENTRY(iter_copy)(&flat, iter, n, flags);
}

int FCPY_ENTRY(iter_write)(struct fastcopy_iter *iter, const void *src, size_t n,
			   unsigned int flags)
{
	struct fastcopy_iter flat __uninitialized;
	const struct kvec vec = { (void *)src, n };

	fastcopy_iter_init_kvec(&flat, &vec, 1);
	return FCPY_ENTRY(iter_copy)(iter, &flat, n, flags);
}
