/* SPDX-License-Identifier: GPL-2.0-only */
/* Copies batches of packets into a capture ring. It is built with RING_FASTCOPY and without. */
#include <linux/module.h>
#include <linux/skbuff.h>

#include "workload.h"

#ifdef RING_FASTCOPY
#include <fastcopy/fastcopy.h>
#else
#include "rival.h"
#endif

static void capture(struct fcpy_ring *ring, struct sk_buff *const *batch)
{
#ifdef RING_FASTCOPY
	struct fastcopy_copy list[FCPY_BATCH] __uninitialized;
#endif

	for (unsigned int i = 0; i < FCPY_BATCH; i++) {
		const struct sk_buff *skb = batch[i];
		struct fcpy_record *record = fcpy_ring_next(ring, skb->len);

		/* Both sides write the header in place: it is too short for a call. */
		*record = (struct fcpy_record){ .number = ring->records++, .len = skb->len };
#ifdef RING_FASTCOPY
		list[i] = (struct fastcopy_copy){ record->data, skb->data, skb->len };
#else
		rival_write(record->data, skb->data, skb->len);
#endif
	}
#ifdef RING_FASTCOPY
	fastcopy_copy_list(list, FCPY_BATCH, FASTCOPY_NOCACHE);
#else
	rival_publish();
#endif
}

static int __init ring_init(void)
{
	fcpy_hooks.capture = capture;
	return 0;
}
module_init(ring_init);

static void __exit ring_exit(void)
{
	fcpy_hooks.capture = NULL;
}
module_exit(ring_exit);

MODULE_DESCRIPTION("A capture ring for fastcopy's workloads");
MODULE_LICENSE("GPL");
