// SPDX-License-Identifier: GPL-2.0-only
/* Random containers for the cursor, and a check of its operations against their flat bytes. */
#include "trees.h"

#include "../calls.h"
#include "compat.h"

#define BETWEEN		0xdb
#define GAP_MAX		64
#define ORDER		get_order(FCPY_TREE_MAX + FCPY_TREE_PIECES * GAP_MAX + 2 * PAGE_SIZE)
#define WORD_LEN	(sizeof(FCPY_CALL_WORD) - 1)

bool fcpy_tree_possible(enum fcpy_tree_kind kind)
{
	return (kind != FCPY_TREE_SKB || IS_ENABLED(CONFIG_NET)) &&
	       (kind != FCPY_TREE_BIO || IS_ENABLED(CONFIG_BLOCK));
}

/* A quarter of the pieces are empty. */
static size_t piece_length(const struct fcpy_tree *tree, bool last)
{
	size_t left = tree->n - tree->done;

	if (last)
		return left;
	return fcpy_random_below(4) ? fcpy_random_below(left / (1 + fcpy_random_below(8)) + 1) : 0;
}

static void fill_piece(struct fcpy_tree *tree, u8 *at, size_t len)
{
	tree->pieces[tree->nr_pieces++] = (struct kvec){ at, len };
	memcpy(at, tree->flat + tree->done, len);
	tree->done += len;
}

/* Its offset counts from the first page, and an empty one's may be a whole page. */
static struct bio_vec add_piece(struct fcpy_tree *tree, bool last)
{
	size_t len = piece_length(tree, last), offset = tree->used + fcpy_random_below(GAP_MAX);

	fill_piece(tree, page_address(tree->pages) + offset, len);
	tree->used = offset + len;
	if (!len && fcpy_random_below(2))
		offset = PAGE_SIZE;
	return (struct bio_vec){ .bv_page = tree->pages, .bv_len = len, .bv_offset = offset };
}

static void make_sg(struct fcpy_tree *tree, unsigned int count)
{
	unsigned int in_first = 1 + fcpy_random_below(count), i;
	struct scatterlist *sg;

	sg_init_table(tree->sg[0], in_first + 1);
	sg_init_table(tree->sg[1], FCPY_TREE_PIECES);
	sg_chain(tree->sg[0], in_first + 1, tree->sg[1]);
	for_each_sg(tree->sg[0], sg, count, i) {
		struct bio_vec vec = add_piece(tree, i + 1 == count);

		sg_set_page(sg, vec.bv_page, vec.bv_len, vec.bv_offset);
	}
}

/* As a clone's or a split's, its table goes on beyond its bytes at both ends. */
static void make_bio(struct fcpy_tree *tree, unsigned int count)
{
#ifdef CONFIG_BLOCK
	unsigned int skipped = fcpy_random_below(GAP_MAX);
	struct bio_vec *vecs = tree->bvecs;

	bio_init(&tree->bio, NULL, vecs, FCPY_TREE_PIECES, REQ_OP_WRITE);
	vecs[0] = (struct bio_vec){ .bv_page = tree->pages, .bv_len = 1 };
	tree->used = GAP_MAX;
	for (unsigned int i = 1; i <= count; i++)
		vecs[i] = add_piece(tree, i == count);
	vecs[1].bv_offset -= skipped;
	vecs[1].bv_len += skipped;
	vecs[count].bv_len += 7;
	tree->bio.bi_iter.bi_size = 1 + skipped + tree->n;
	bvec_iter_advance(vecs, &tree->bio.bi_iter, 1 + skipped);
#endif
}

/* Its last entry goes on beyond its bytes. */
static void make_bvecs(struct fcpy_tree *tree, unsigned int count)
{
	for (unsigned int i = 0; i < count; i++)
		tree->bvecs[i] = add_piece(tree, i + 1 == count);
	tree->bvecs[count - 1].bv_len += fcpy_random_below(2) * 7;
}

/* The pages are shuffled. The bytes may start in the second, and then the first is NULL. */
static void make_pages(struct fcpy_tree *tree)
{
	unsigned int count = 1 << ORDER;

	for (unsigned int i = 0; i < count; i++) {
		unsigned int other = fcpy_random_below(i + 1);

		tree->array[i] = tree->array[other];
		tree->array[other] = tree->pages + i;
	}
	tree->offset = fcpy_random_below(2) * PAGE_SIZE;
	if (tree->offset)
		tree->array[0] = NULL;
	tree->offset += fcpy_random_below(2) ? fcpy_random_below(PAGE_SIZE) :
					       PAGE_SIZE - 1 - fcpy_random_below(GAP_MAX);
	while (tree->done < tree->n) {
		size_t at = tree->offset + tree->done;

		fill_piece(tree, page_address(tree->array[at / PAGE_SIZE]) + offset_in_page(at),
			   min_t(size_t, tree->n - tree->done, PAGE_SIZE - offset_in_page(at)));
	}
}

/* A buffer of one piece keeps rubbish in place of its fragments, as a driver's does. */
static void make_xdp(struct fcpy_tree *tree, unsigned int count)
{
	struct skb_shared_info *shared = &tree->shared;
	struct xdp_buff *xdp = &tree->xdp;

	add_piece(tree, count == 1);
	xdp->data = tree->pieces[0].iov_base;
	xdp->data_end = xdp->data + tree->done;
	xdp->data_hard_start = shared;
	xdp->frame_sz = SKB_DATA_ALIGN(sizeof(*shared));
	memset(shared, BETWEEN, sizeof(*shared));
	if (count == 1)
		return;

	xdp_buff_set_frags_flag(xdp);
	shared->nr_frags = count - 1;
	shared->xdp_frags_size = tree->n - tree->done;
	for (unsigned int i = 0; i < shared->nr_frags; i++) {
		struct bio_vec vec = add_piece(tree, i + 1 == shared->nr_frags);

		fcpy_skb_frag_fill(&shared->frags[i], vec.bv_page, vec.bv_offset, vec.bv_len);
	}
}

/* With the skbs of its frag list, and theirs. It takes at most @pieces, and one at least. */
static struct sk_buff *make_skb(struct kunit *test, struct fcpy_tree *tree, unsigned int pieces,
				bool last)
{
#ifdef CONFIG_NET
	unsigned int frags = fcpy_random_below(min(pieces, 4U)), below = pieces - 1 - frags;
	size_t start = tree->done, len = piece_length(tree, last && !frags && !below);
	struct sk_buff *skb = alloc_skb(len, GFP_KERNEL), **link;

	KUNIT_ASSERT_NOT_NULL(test, skb);
	fill_piece(tree, skb_put(skb, len), len);
	for (unsigned int i = 0; i < frags; i++) {
		struct bio_vec vec = add_piece(tree, last && !below && i + 1 == frags);

		get_page(vec.bv_page);
		skb_fill_page_desc(skb, i, vec.bv_page, vec.bv_offset, vec.bv_len);
	}
	for (link = &skb_shinfo(skb)->frag_list; below; link = &(*link)->next) {
		unsigned int share = 1 + fcpy_random_below(below);

		below -= share;
		*link = make_skb(test, tree, share, last && !below);
	}
	skb->len = tree->done - start;
	skb->data_len = skb->len - len;
	return skb;
#else
	return NULL;
#endif
}

void fcpy_tree_release(struct fcpy_tree *tree)
{
	if (IS_ENABLED(CONFIG_NET) && tree->skb) {
		tree->skb->next = NULL;
		kfree_skb(tree->skb);
	}
	if (tree->pages)
		put_page(tree->pages);
	memset(tree, 0, sizeof(*tree));
}

void fcpy_tree_make(struct kunit *test, struct fcpy_tree *tree, enum fcpy_tree_kind kind,
		    const u8 *flat, size_t n)
{
	unsigned int count = 1 + fcpy_random_below(FCPY_TREE_PIECES - 2);

	fcpy_tree_release(tree);
	tree->kind = kind;
	tree->flat = flat;
	tree->n = n;
	tree->pages = alloc_pages(GFP_KERNEL | __GFP_COMP, ORDER);
	KUNIT_ASSERT_NOT_NULL(test, tree->pages);
	memset(page_address(tree->pages), BETWEEN, PAGE_SIZE << ORDER);

	if (kind == FCPY_TREE_SG) {
		make_sg(tree, count);
	} else if (kind == FCPY_TREE_BIO) {
		make_bio(tree, count);
	} else if (kind == FCPY_TREE_BVEC) {
		make_bvecs(tree, count);
	} else if (kind == FCPY_TREE_PAGES) {
		make_pages(tree);
	} else if (kind == FCPY_TREE_XDP) {
		make_xdp(tree, fcpy_random_below(4) ? 2 + count % MAX_SKB_FRAGS : 1);
	} else if (kind == FCPY_TREE_SKB) {
		tree->skb = make_skb(test, tree, count, true);
		/* As in a queue. To follow this link would give the bytes again. */
		tree->skb->next = tree->skb;
	} else {
		while (tree->nr_pieces < count)
			add_piece(tree, tree->nr_pieces + 1 == count);
	}
}

void fcpy_tree_start(struct fastcopy_iter *iter, struct fcpy_tree *tree)
{
	if (tree->kind == FCPY_TREE_SG)
		fastcopy_iter_init_sg(iter, tree->sg[0], tree->nr_pieces);
	else if (tree->kind == FCPY_TREE_BIO)
		fastcopy_iter_init_bio(iter, &tree->bio);
	else if (tree->kind == FCPY_TREE_BVEC)
		fastcopy_iter_init_bvec(iter, tree->bvecs, tree->nr_pieces, tree->n);
	else if (tree->kind == FCPY_TREE_PAGES)
		fastcopy_iter_init_pages(iter, tree->array, tree->offset, tree->n);
	else if (tree->kind == FCPY_TREE_XDP)
		fastcopy_iter_init_xdp(iter, &tree->xdp);
	else if (tree->kind == FCPY_TREE_SKB)
		fastcopy_iter_init_skb(iter, tree->skb);
	else
		fastcopy_iter_init_kvec(iter, tree->pieces, tree->nr_pieces);
}

/* Whether the bytes from @gap, up to the next piece or the end of the pages, are unchanged */
static bool gap_is_intact(const struct fcpy_tree *tree, const u8 *gap)
{
	const u8 *start = page_address(tree->pages), *end = start + (PAGE_SIZE << ORDER);

	/* An skb's linear part lies elsewhere. */
	if (gap < start || gap >= end)
		return true;
	for (const struct kvec *vec = tree->pieces; vec < tree->pieces + tree->nr_pieces; vec++)
		if ((const u8 *)vec->iov_base >= gap && vec->iov_len)
			end = min_t(const u8 *, end, vec->iov_base);
	return !memchr_inv(gap, BETWEEN, end - gap);
}

bool fcpy_tree_holds(const struct fcpy_tree *tree, const u8 *bytes)
{
	for (const struct kvec *vec = tree->pieces; vec < tree->pieces + tree->nr_pieces; vec++) {
		if (memcmp(vec->iov_base, bytes, vec->iov_len) ||
		    (vec->iov_len && !gap_is_intact(tree, vec->iov_base + vec->iov_len)))
			return false;
		bytes += vec->iov_len;
	}
	return gap_is_intact(tree, page_address(tree->pages));
}

void fcpy_tree_bytes(u8 *flat, size_t n)
{
	for (size_t at = 0, len; at < n; at += len) {
		len = min(n - at, 1 + fcpy_random_below(300));
		memset(flat + at, fcpy_random_below(3), len);
		memcpy(flat + at, FCPY_CALL_WORD, min(len, fcpy_random_below(3) ? WORD_LEN : WORD_LEN - 1));
	}
}

static s64 naive_find(const u8 *flat, size_t n)
{
	for (size_t at = 0; at + WORD_LEN <= n; at++)
		if (flat[at] == (u8)FCPY_CALL_WORD[0] && !memcmp(flat + at, FCPY_CALL_WORD, WORD_LEN))
			return at;
	return -1;
}

enum operation {
	OP_SKIP, OP_READ, OP_WRITE, OP_FILL, OP_IS_ALL, OP_FIND, OP_FIND_SET, NR_OPERATIONS
};

/* On the next @n bytes, which are @flat. Returns how far the cursor should go, or -1 if wrong. */
static long operate(struct fastcopy_iter *iter, enum operation operation, const u8 *flat, size_t n,
		    u8 *scratch, unsigned int flags)
{
	const u8 *other = memchr_inv(flat, flat[0], n);
	struct fastcopy_set_stream set_stream;
	struct fastcopy_stream stream;
	struct fastcopy_match match;
	s64 at = naive_find(flat, n);
	bool right;

	switch (operation) {
	case OP_SKIP:
		return fastcopy_iter_skip(iter, n) ? -1 : n;
	case OP_READ:
		memset(scratch, BETWEEN, n);
		return fastcopy_iter_read(iter, scratch, n, flags) || memcmp(scratch, flat, n) ? -1 : n;
	case OP_WRITE:
		return fastcopy_iter_write(iter, flat, n, flags) ? -1 : n;
	case OP_FILL:
		n = other ? other - flat : n;
		return fastcopy_iter_fill(iter, flat[0] | 0x100, n, flags) ? -1 : n;
	case OP_IS_ALL:
		right = fastcopy_iter_is_all(iter, flat[0] | 0x100, n) == !other;
		return !right ? -1 : other ? other - flat : n;
	case OP_FIND:
		fastcopy_stream_init(&stream, fcpy_pattern);
		right = fastcopy_iter_find(iter, &stream, n) == at;
		break;
	default:
		fastcopy_set_stream_init(&set_stream, fcpy_set);
		right = fastcopy_iter_find_set(iter, &set_stream, n, &match) == (at >= 0) &&
			(at < 0 || match.start == at);
	}
	return !right ? -1 : at < 0 ? n : at + WORD_LEN;
}

const char *fcpy_tree_fault(struct fcpy_tree *tree, u8 *scratch, size_t room,
			    struct rnd_state *random)
{
	static const char *const names[] = {
		"skip", "read", "write", "fill", "is_all", "find", "find_set"
	};
	struct fastcopy_iter iter;
	size_t done = 0;

	fcpy_tree_start(&iter, tree);
	while (done < tree->n) {
		u32 bits = prandom_u32_state(random);
		enum operation operation = (bits >> 24) % NR_OPERATIONS;
		size_t n = min(tree->n - done, (bits & 0xffff) % (room >> (bits >> 16 & 7)));
		long taken = operate(&iter, operation, tree->flat + done, n, scratch,
				     bits >> 20 & FASTCOPY_NOCACHE);

		done += taken;
		if (taken < 0 || fastcopy_iter_left(&iter) != tree->n - done)
			return names[operation];
	}
	return fastcopy_iter_skip(&iter, 1) == -ENODATA ? NULL : "the end";
}
