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
	struct page *written[FCPY_MAY_FLUSH ? BATCH : 1];
};

static __always_inline void run_batch(struct batch *batch)
{
	FCPY_ENTRY(copy_list)(batch->list, batch->count, batch->flags);
	for (unsigned int i = 0; FCPY_MAY_FLUSH && i < batch->count; i++)
		fcpy_flush_after_write(batch->written[i]);
	batch->count = 0;
}

static __always_inline void add_copy(struct batch *batch, const struct fcpy_span *to,
				     const struct fcpy_span *from, size_t n)
{
	s64 distance = fcpy_place(to->page, to->at) - fcpy_place(from->page, from->at);
	u8 *src = fcpy_span_map(from);
	u8 *dst = fcpy_span_map(to);

	instrument_read(src, n);
	instrument_write(dst, n);
	if (unlikely((u64)abs(distance) < n)) {
		/* A list's copies must not overlap. Nor can memmove() see through two mappings. */
		run_batch(batch);
		FCPY_ENTRY(memmove)(src + distance, src, n);
		fcpy_flush_after_write(to->page);
	} else {
		if (FCPY_MAY_FLUSH)
			batch->written[batch->count] = to->page;
		batch->list[batch->count++] = (struct fastcopy_copy){ dst, src, n };
		if (batch->count == BATCH || fcpy_span_is_high(to) || fcpy_span_is_high(from))
			run_batch(batch);
	}
	fcpy_span_unmap(to, dst);
	fcpy_span_unmap(from, src);
}

/*
 * If @to or @from is NULL, that side is the buffer @flat. Not inlined, so that the
 * batch is never on the stack together with the cursor of fcpy_iter_starts_within().
 */
static noinline int transfer(struct fastcopy_iter *to, struct fastcopy_iter *from,
			     const void *flat, u64 n, unsigned int flags)
{
	struct batch batch __uninitialized;
	int err = 0;

	batch.count = 0;
	batch.flags = flags;
	for (u64 done = 0; done < n;) {
		struct fcpy_span src = { NULL, (uintptr_t)flat + done, n - done }, dst = src;

		err = from ? fcpy_iter_source(from, n - done, &src) : 0;
		dst.len = src.len;
		if (to && !err)
			err = fcpy_iter_span(to, src.len, &dst);
		if (err)
			break;
		add_copy(&batch, &dst, &src, dst.len);
		if (from)
			fcpy_iter_advance(from, dst.len);
		if (to)
			fcpy_iter_advance(to, dst.len);
		done += dst.len;
	}
	run_batch(&batch);
	return err;
}

int FCPY_ENTRY(iter_copy)(struct fastcopy_iter *to, struct fastcopy_iter *from, u64 n,
			  unsigned int flags)
{
	if (n > from->left)
		return -ENODATA;
	if (n > to->left)
		return -ENOSPC;
	/* A cursor only goes forward, so a copy upward would overwrite bytes before it read them. */
	if (n && (to == from || fcpy_iter_starts_within(to, from, n)))
		return -EINVAL;
	return transfer(to, from, NULL, n, flags);
}

int FCPY_ENTRY(iter_read)(struct fastcopy_iter *iter, void *dst, size_t n, unsigned int flags)
{
	return n > iter->left ? -ENODATA : transfer(NULL, iter, dst, n, flags);
}

int FCPY_ENTRY(iter_write)(struct fastcopy_iter *iter, const void *src, size_t n,
			   unsigned int flags)
{
	return n > iter->left ? -ENOSPC : transfer(iter, NULL, src, n, flags);
}
