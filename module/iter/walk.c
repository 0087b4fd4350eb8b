// SPDX-License-Identifier: GPL-2.0-only
/*
 * From one piece of each container to the next. This only reads their structures, so
 * it needs no symbol of networking or of the block layer.
 *
 * The kernel's own walkers would not do: skb_seq_read() misses nested frag lists, and
 * sg_miter leaves the list after an empty entry whose offset is a whole page.
 */

#include <linux/bvec.h>
#include <linux/scatterlist.h>
#include <linux/skbuff.h>

#include "span.h"

static void take_address(struct fastcopy_iter *iter, const void *address, size_t len)
{
	iter->page = NULL;
	iter->at = (uintptr_t)address;
	iter->piece = len;
}

/* Without a page, the piece cannot be read. */
static void take_pages(struct fastcopy_iter *iter, struct page *page, size_t offset, size_t len)
{
	iter->page = page;
	iter->at = page ? offset : 0;
	iter->piece = len;
}

static void next_kvec(struct fastcopy_iter *iter)
{
	const struct kvec *vec = iter->u.kvec++;

	take_address(iter, vec->iov_base, vec->iov_len);
}

static void take_bvec(struct fastcopy_iter *iter, const struct bio_vec *vec)
{
	take_pages(iter, vec->bv_page, vec->bv_offset, vec->bv_len);
}

static int next_in_bvec_array(struct fastcopy_iter *iter)
{
	if (!iter->u.bvecs.count)
		return -EFAULT;
	iter->u.bvecs.count--;
	take_bvec(iter, iter->u.bvecs.next++);
	return 0;
}

static void next_page(struct fastcopy_iter *iter)
{
	typeof(iter->u.pages) *walk = &iter->u.pages;
	size_t offset = offset_in_page(walk->offset);

	walk->next += walk->offset / PAGE_SIZE;
	walk->offset = 0;
	take_pages(iter, *walk->next++, offset, PAGE_SIZE - offset);
}

static int next_in_xdp(struct fastcopy_iter *iter)
{
	typeof(iter->u.xdp) *walk = &iter->u.xdp;
	const skb_frag_t *frag;

	if (walk->frag == walk->shared->nr_frags)
		return -EFAULT;
	frag = &walk->shared->frags[walk->frag++];
	take_pages(iter, skb_frag_page(frag), skb_frag_off(frag), skb_frag_size(frag));
	return 0;
}

static void next_sg(struct fastcopy_iter *iter)
{
	struct scatterlist *sg = iter->u.sg;

	take_pages(iter, sg_page(sg), sg->offset, sg->length);
	if (sg->length < iter->left)
		iter->u.sg = sg_next(sg);
}

/*
 * An skb's bytes are its linear part, its page fragments, and then those of each skb
 * in its frag list. So go down that list if there is one, else on to the next in the
 * list that this skb is in, else back up to where an outer list left off.
 */
static int next_in_skb(struct fastcopy_iter *iter)
{
	typeof(iter->u.skb) *walk = &iter->u.skb;
	const struct skb_shared_info *shared = skb_shinfo(walk->now);
	/* The root's next is another packet of a queue. */
	const struct sk_buff *next = walk->now == walk->root ? NULL : walk->now->next;

	if (walk->frag < shared->nr_frags) {
		const skb_frag_t *frag = &shared->frags[walk->frag++];

		take_pages(iter, fcpy_skb_frags_readable(walk->now) ? skb_frag_page(frag) : NULL,
			   skb_frag_off(frag), skb_frag_size(frag));
		return 0;
	}

	if (shared->frag_list) {
		if (next && walk->depth == FASTCOPY_SKB_DEPTH)
			return -EMSGSIZE;
		if (next)
			walk->resume[walk->depth++] = next;
		next = shared->frag_list;
	} else if (!next) {
		/* If there is nowhere to go back to, the packet is shorter than its length says. */
		if (!walk->depth)
			return -EFAULT;
		next = walk->resume[--walk->depth];
	}
	walk->now = next;
	walk->frag = 0;
	take_address(iter, next->data, skb_headlen(next));
	return 0;
}

int fcpy_iter_next_piece(struct fastcopy_iter *iter)
{
	int err = 0;

	while (!iter->piece && !err) {
		switch (iter->container) {
		case __FASTCOPY_KVEC:
			next_kvec(iter);
			break;
		case __FASTCOPY_BVEC:
			take_bvec(iter, iter->u.bvec++);
			break;
		case __FASTCOPY_SG:
			next_sg(iter);
			break;
		case __FASTCOPY_SKB:
			err = next_in_skb(iter);
			break;
		case __FASTCOPY_BVEC_ARRAY:
			err = next_in_bvec_array(iter);
			break;
		case __FASTCOPY_PAGES:
			next_page(iter);
			break;
		case __FASTCOPY_XDP:
			err = next_in_xdp(iter);
			break;
		default:
			err = -EINVAL;
		}
	}
	return err;
}

/*
 * It goes by memory, since two cursors on one container need not have started at the
 * same place. Where either cannot go on, a copy would stop before it did any harm.
 */
bool fcpy_iter_starts_within(struct fastcopy_iter *to, const struct fastcopy_iter *from, u64 n)
{
	struct fastcopy_iter walker = *from;
	struct fcpy_span span;
	u64 first;

	if (fcpy_iter_span(to, n, &span))
		return false;
	first = fcpy_place(span.page, span.at);
	for (u64 done = 0; done < n && !fcpy_iter_span(&walker, n - done, &span); done += span.len) {
		u64 offset = first - fcpy_place(span.page, span.at);

		if (offset < span.len)
			return done + offset != 0;
		fcpy_iter_advance(&walker, span.len);
	}
	return false;
}

int FCPY_ENTRY(iter_skip)(struct fastcopy_iter *iter, u64 n)
{
	if (n > iter->left)
		return -ENODATA;
	while (n) {
		int err = fcpy_iter_next_piece(iter);
		size_t len = min_t(u64, iter->piece, n);

		if (err)
			return err;
		fcpy_iter_advance(iter, len);
		n -= len;
	}
	return 0;
}
