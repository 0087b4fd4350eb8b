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

#ifdef RING_FASTCOPY
/*
 * A nocache list gains most if it leaves no gap. So the headers go in it too, each with
 * the padding of the record before. The driver captures on one CPU at a time.
 */
static void capture(struct fcpy_ring *ring, struct sk_buff *const *batch)
{
	static struct fcpy_record headers[2 * FCPY_BATCH];
	static struct fastcopy_copy list[2 * FCPY_BATCH];

	for (unsigned int i = 0; i < FCPY_BATCH; i++) {
		const struct sk_buff *skb = batch[i];
		struct fcpy_record *record = fcpy_ring_next(ring, skb->len);
		struct fcpy_record *header = &headers[2 * i + 1];
		size_t pad = i && (u8 *)record != ring->bytes ? -batch[i - 1]->len % 16 : 0;

		*header = (struct fcpy_record){ .number = ring->records++, .len = skb->len };
		list[2 * i] = (struct fastcopy_copy){
			(u8 *)record - pad, (u8 *)header - pad, pad + sizeof(*header)
		};
		list[2 * i + 1] = (struct fastcopy_copy){ record->data, skb->data, skb->len };
	}
	fastcopy_copy_list(list, ARRAY_SIZE(list), FASTCOPY_NOCACHE);
}
#else
static void capture(struct fcpy_ring *ring, struct sk_buff *const *batch)
{
	for (unsigned int i = 0; i < FCPY_BATCH; i++) {
		const struct sk_buff *skb = batch[i];
		struct fcpy_record *record = fcpy_ring_next(ring, skb->len);

		*record = (struct fcpy_record){ .number = ring->records++, .len = skb->len };
		rival_write(record->data, skb->data, skb->len);
	}
	rival_publish();
}
#endif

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
