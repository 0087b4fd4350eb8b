/* SPDX-License-Identifier: GPL-2.0-only */
/* Cursors in bios. */
#ifndef _FASTCOPY_BIO_H
#define _FASTCOPY_BIO_H

#include <linux/bio.h>
#include <fastcopy/iter.h>

/**
 * fastcopy_iter_init_bio() - start a cursor at the first byte that a bio has left
 * @iter: the cursor
 * @bio: the bio, which is not advanced. One without data, such as a discard, gives
 *	a cursor with no bytes. The bytes of a REQ_OP_WRITE_SAME give -EFAULT.
 */
static inline void fastcopy_iter_init_bio(struct fastcopy_iter *iter, const struct bio *bio)
{
	__fastcopy_iter_init(iter, __FASTCOPY_BVEC, 0);
	iter->u.bvec = NULL;
	if (!bio_has_data((struct bio *)(uintptr_t)bio))
		return;
	iter->left = bio->bi_iter.bi_size;
	/* Before Linux 5.18, a "write same" has one block for its whole size. */
	if (bio_no_advance_iter((struct bio *)(uintptr_t)bio)) {
		iter->piece = bio->bi_iter.bi_size;
		return;
	}
	iter->piece = mp_bvec_iter_len(bio->bi_io_vec, bio->bi_iter);
	iter->page = mp_bvec_iter_page(bio->bi_io_vec, bio->bi_iter);
	iter->at = mp_bvec_iter_offset(bio->bi_io_vec, bio->bi_iter);
	iter->u.bvec = bio->bi_io_vec + bio->bi_iter.bi_idx + 1;
}

#endif /* _FASTCOPY_BIO_H */
