/* SPDX-License-Identifier: GPL-2.0-only */
/* Cursors in XDP buffers. */
#ifndef _FASTCOPY_XDP_H
#define _FASTCOPY_XDP_H

#include <net/xdp.h>
#include <uapi/linux/bpf.h>
#include <fastcopy/iter.h>

/**
 * fastcopy_iter_init_xdp() - start a cursor at xdp->data
 * @iter: the cursor
 * @xdp: the packet, with or without fragments. Its metadata is left out.
 */
static inline void fastcopy_iter_init_xdp(struct fastcopy_iter *iter, const struct xdp_buff *xdp)
{
	size_t linear = (u8 *)xdp->data_end - (u8 *)xdp->data;

	__fastcopy_iter_init(iter, __FASTCOPY_XDP, linear);
	iter->piece = linear;
	iter->at = (uintptr_t)xdp->data;
	iter->u.xdp.shared = NULL;
	iter->u.xdp.frag = 0;

	/* This flag came with fragments: in Linux 5.18, or in a vendor's backport. */
#ifdef BPF_F_XDP_HAS_FRAGS
	/* Older kernels do not take a const buffer. */
	if (xdp_buff_has_frags((struct xdp_buff *)(uintptr_t)xdp)) {
		iter->u.xdp.shared = xdp_get_shared_info_from_buff((struct xdp_buff *)(uintptr_t)xdp);
		iter->left += iter->u.xdp.shared->xdp_frags_size;
	}
#endif
}

#endif /* _FASTCOPY_XDP_H */
