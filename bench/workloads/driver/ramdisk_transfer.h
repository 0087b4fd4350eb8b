/* SPDX-License-Identifier: GPL-2.0-only */
/* The sample's transfer(), as fast as the kernel's own routines can make it. */
#include "rival.h"

/* A 64-bit kernel has all pages mapped, so it can copy a run of several at once. */
static int transfer(struct bio *bio, u8 *place, unsigned int size)
{
	struct bvec_iter iter;
	struct bio_vec vec;

	if (bio_op(bio) == REQ_OP_WRITE_ZEROES) {
		memset(place, 0, size);
		return 0;
	}
	bio_for_each_bvec(vec, bio, iter) {
		if (bio_op(bio) == REQ_OP_WRITE)
			rival_write(place, bvec_virt(&vec), vec.bv_len);
		else
			memcpy(bvec_virt(&vec), place, vec.bv_len);
		place += vec.bv_len;
	}
	rival_publish();
	return 0;
}
