// SPDX-License-Identifier: GPL-2.0-only
/* Batches of packets, copied into a capture ring by another module. An operation is one packet. */
#include <linux/prandom.h>
#include <linux/skbuff.h>
#include <linux/slab.h>
#include <linux/vmalloc.h>

#include "workload.h"

/* As many as a few receive queues hold */
#define PACKETS		4096

/* Once round the ring, which then is in no cache, and most of the way again */
#define FIRST_LAPS	24
#define TIMED_LAPS	16

struct tap {
	struct fcpy_ring ring;
	struct sk_buff *packets[PACKETS];
};

static int make_packets(struct tap *tap)
{
	struct rnd_state random;

	prandom_seed_state(&random, 1);
	for (unsigned int i = 0; i < PACKETS; i++) {
		unsigned int len = 64 + prandom_u32_state(&random) % (1500 - 64 + 1);

		tap->packets[i] = dev_alloc_skb(ALIGN(1500, FCPY_RECORD_ALIGN));
		if (!tap->packets[i])
			return -ENOMEM;
		prandom_bytes_state(&random, skb_put(tap->packets[i], len), len);
	}
	return 0;
}

static void run_laps(struct tap *tap, unsigned int laps)
{
	for (unsigned int i = 0; i < laps * PACKETS; i += FCPY_BATCH) {
		local_bh_disable();
		fcpy_hooks.capture(&tap->ring, tap->packets + i % PACKETS);
		local_bh_enable();
		cond_resched();
	}
}

/* @ring is as it was before the laps. */
static int check_laps(const struct tap *tap, struct fcpy_ring ring, unsigned int laps)
{
	for (unsigned int i = 0; i < laps * PACKETS; i++) {
		const struct sk_buff *skb = tap->packets[i % PACKETS];
		const struct fcpy_record *record = fcpy_ring_next(&ring, skb->len);

		if (record->number != ring.records++ || record->len != skb->len ||
		    memcmp(record->data, skb->data, skb->len))
			return -EBADMSG;
		cond_resched();
	}
	return 0;
}

int fcpy_workload_capture(const char *target)
{
	struct tap *tap __free(kfree) = kzalloc(sizeof(*tap), GFP_KERNEL);
	struct fcpy_ring before;
	int err;

	if (!tap)
		return -ENOMEM;
	if (!fcpy_hooks.capture)
		return -ENODEV;
	tap->ring.bytes = vmalloc(FCPY_RING_BYTES);
	err = tap->ring.bytes ? make_packets(tap) : -ENOMEM;
	if (!err) {
		run_laps(tap, FIRST_LAPS);
		before = tap->ring;
		fcpy_round_start();
		run_laps(tap, TIMED_LAPS);
		fcpy_round_stop();
		err = check_laps(tap, before, TIMED_LAPS);
	}
	for (unsigned int i = 0; i < PACKETS; i++)
		consume_skb(tap->packets[i]);
	vfree(tap->ring.bytes);
	return err ?: TIMED_LAPS * PACKETS;
}
