/* SPDX-License-Identifier: GPL-2.0-only */
/* Copies batches of packets into a capture ring. It is built with RING_FASTCOPY and without. */
#include <linux/module.h>
#include <linux/skbuff.h>

#include "workload.h"

#ifdef RING_FASTCOPY
#include <fastcopy/fastcopy.h>
#else
#include "arch/prefetch.h"
#include "rival.h"
#endif

/*
 * Stores that bypass the cache gain most if they leave no gap. So both sides copy each
 * packet with its padding, which its buffer has room for, and copy its header too.
 */
static size_t padded(const struct sk_buff *skb)
{
	return ALIGN(skb->len, FCPY_RECORD_ALIGN);
}

#ifdef RING_FASTCOPY
/* The driver captures on one CPU at a time. */
static void capture(struct fcpy_ring *ring, struct sk_buff *const *batch)
{
	static struct fcpy_record headers[FCPY_BATCH];
	static struct fastcopy_copy list[2 * FCPY_BATCH];

	for (unsigned int i = 0; i < FCPY_BATCH; i++) {
		const struct sk_buff *skb = batch[i];
		struct fcpy_record *record = fcpy_ring_next(ring, skb->len);

		headers[i] = (struct fcpy_record){ .number = ring->records++, .len = skb->len };
		list[2 * i] = (struct fastcopy_copy){ record, &headers[i], sizeof(*record) };
		list[2 * i + 1] = (struct fastcopy_copy){ record->data, skb->data, padded(skb) };
	}
	fastcopy_copy_list(list, ARRAY_SIZE(list), FASTCOPY_NOCACHE);
}
#else
static unsigned int ahead;
module_param(ahead, uint, 0444);
MODULE_PARM_DESC(ahead, "Prefetch the packet that comes so many later (default: none)");

static __always_inline void prefetch_packet(const struct sk_buff *skb)
{
	for (unsigned int at = 0; at < skb->len; at += L1_CACHE_BYTES)
		fcpy_prefetch(skb->data + at);
}

static void capture(struct fcpy_ring *ring, struct sk_buff *const *batch)
{
	/* Filling a list in fetches all the skbs at once, so this does too. */
	for (unsigned int i = 0; i < FCPY_BATCH; i++) {
		fcpy_prefetch(&batch[i]->len);
		fcpy_prefetch(&batch[i]->data);
	}
	for (unsigned int i = 0; i < min_t(unsigned int, ahead, FCPY_BATCH); i++)
		prefetch_packet(batch[i]);
	for (unsigned int i = 0; i < FCPY_BATCH; i++) {
		const struct sk_buff *skb = batch[i];
		struct fcpy_record *record = fcpy_ring_next(ring, skb->len);
		struct fcpy_record header = { .number = ring->records++, .len = skb->len };

		if (ahead && ahead < FCPY_BATCH - i)
			prefetch_packet(batch[i + ahead]);
		rival_write(record, &header, sizeof(header));
		rival_write(record->data, skb->data, padded(skb));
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
