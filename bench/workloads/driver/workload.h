/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FCPY_WORKLOAD_H
#define _FCPY_WORKLOAD_H

#include <linux/align.h>
#include <linux/sizes.h>
#include <linux/types.h>

struct dentry;
struct sk_buff;

/*
 * Each runs one round on @target, with the part that counts between start and
 * stop, and checks the outcome. It returns how many operations that part made,
 * -EBADMSG for a wrong outcome, or another negative errno.
 */
int fcpy_workload_files(const char *target);	/* a folder */
int fcpy_workload_blocks(const char *target);	/* a RAM disk */
int fcpy_workload_packets(const char *target);	/* a textsearch algorithm */
int fcpy_workload_names(const char *target);	/* the same, or "set" */
int fcpy_workload_disk(const char *target);	/* "write", "zero" or "readback" */
int fcpy_workload_capture(const char *target);	/* anything */

#define FCPY_BATCH	32
#define FCPY_RING_BYTES	SZ_64M

/* Records start at multiples of 16 bytes, as in a packet socket's ring. */
#define FCPY_RECORD_ALIGN	16

struct fcpy_record {
	u64 number;
	u64 len;
	u8 data[];
};

struct fcpy_ring {
	u8 *bytes;
	size_t head;
	u64 records;
};

static inline struct fcpy_record *fcpy_ring_next(struct fcpy_ring *ring, size_t len)
{
	size_t size = ALIGN(sizeof(struct fcpy_record) + len, FCPY_RECORD_ALIGN);

	if (ring->head + size > FCPY_RING_BYTES)
		ring->head = 0;
	ring->head += size;
	return (struct fcpy_record *)(ring->bytes + ring->head - size);
}

/**
 * struct fcpy_hooks - what other modules offer the driver while they are loaded
 * @capture: copies FCPY_BATCH linear packets into a ring
 * @load_names: as the sample's blocklist_parse()
 * @blocks: whether a packet has one of those names
 *
 * They must not be unloaded during a round.
 */
struct fcpy_hooks {
	void (*capture)(struct fcpy_ring *ring, struct sk_buff *const *batch);
	int (*load_names)(char *text, size_t size);
	bool (*blocks)(const struct sk_buff *skb);
};

extern struct fcpy_hooks fcpy_hooks;

void fcpy_round_start(void);
void fcpy_round_stop(void);

void fcpy_profile_init(struct dentry *dir);
void fcpy_profile_start(void);
void fcpy_profile_stop(void);

#endif /* _FCPY_WORKLOAD_H */
