/* SPDX-License-Identifier: GPL-2.0-only */
/* Random containers for the cursor, and a check of its operations against their flat bytes. */
#ifndef _FCPY_TREES_H
#define _FCPY_TREES_H

#include "../harness.h"

#include <linux/prandom.h>
#include <fastcopy/bio.h>
#include <fastcopy/scatterlist.h>
#include <fastcopy/skb.h>
#include <fastcopy/xdp.h>

#define FCPY_TREE_PIECES	48

/* Enough for pieces that span pages */
#define FCPY_TREE_MAX		(3 * PAGE_SIZE)

enum fcpy_tree_kind {
	FCPY_TREE_KVEC,
	FCPY_TREE_SG,
	FCPY_TREE_SKB,
	FCPY_TREE_BIO,
	FCPY_TREE_BVEC,
	FCPY_TREE_PAGES,
	FCPY_TREE_XDP,
	FCPY_NR_TREE_KINDS
};

/**
 * struct fcpy_tree - some bytes, cut into the pieces of a container
 * @kind: which container
 * @flat: the bytes
 * @n: their number
 * @pieces: where they lie, in order; also the container, if that is of kvec
 * @nr_pieces: their number
 * @done: how many bytes the pieces have so far
 * @pages: the memory of the pieces, with other bytes between them
 * @used: how much of that is taken
 * @sg: the container: two scatterlists, chained
 * @skb: or the first of a tree of skbs
 * @bio: or a bio, some of which has been done already
 * @bvecs: its pieces, or else the container
 * @array: or some of @pages, out of order
 * @offset: where the bytes start in @array
 * @xdp: or an XDP buffer, whose linear part is the first piece
 * @shared: its fragments
 */
struct fcpy_tree {
	enum fcpy_tree_kind kind;
	const u8 *flat;
	size_t n;
	struct kvec pieces[FCPY_TREE_PIECES];
	unsigned int nr_pieces;
	size_t done;
	struct page *pages;
	size_t used;
	struct scatterlist sg[2][FCPY_TREE_PIECES + 1];
	struct sk_buff *skb;
	struct bio bio;
	struct bio_vec bvecs[FCPY_TREE_PIECES];
	struct page *array[FCPY_TREE_PIECES];
	size_t offset;
	struct xdp_buff xdp;
	struct skb_shared_info shared;
};

/* Whether this kernel can make such a container */
bool fcpy_tree_possible(enum fcpy_tree_kind kind);

/* @tree starts as zeros, or as an earlier tree, which is released first. */
void fcpy_tree_make(struct kunit *test, struct fcpy_tree *tree, enum fcpy_tree_kind kind,
		    const u8 *flat, size_t n);
void fcpy_tree_release(struct fcpy_tree *tree);

void fcpy_tree_start(struct fastcopy_iter *iter, struct fcpy_tree *tree);

/* Whether the pieces, read without a cursor, hold @bytes, and nothing beside them has changed */
bool fcpy_tree_holds(const struct fcpy_tree *tree, const u8 *bytes);

/* Runs of one byte, with FCPY_CALL_WORD among them, which fcpy_pattern and fcpy_set both find */
void fcpy_tree_bytes(u8 *flat, size_t n);

/*
 * Goes through @tree by random operations, in any context. What it writes is what was
 * there. @scratch has room for @room bytes. Returns NULL, or which operation was wrong.
 */
const char *fcpy_tree_fault(struct fcpy_tree *tree, u8 *scratch, size_t room,
			    struct rnd_state *random);

#endif /* _FCPY_TREES_H */
