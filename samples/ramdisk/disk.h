/* SPDX-License-Identifier: GPL-2.0-only */
/* Making a disk that takes bios, which has changed often since Linux 5.10. */
#ifndef _RAMDISK_DISK_H
#define _RAMDISK_DISK_H

#include <linux/blkdev.h>
#include <linux/sizes.h>
#include <linux/version.h>

#define SINCE(major, minor)	(KERNEL_VERSION(major, minor, 0) <= LINUX_VERSION_CODE)

/* A call of fastcopy does not yield, so keep each to a fraction of a millisecond. */
#define MOST_AT_ONCE		SZ_1M

static void ramdisk_submit_bio(struct bio *bio);

#if SINCE(5, 16)
#define disk_submit_bio		ramdisk_submit_bio
#else
static blk_qc_t disk_submit_bio(struct bio *bio)
{
	ramdisk_submit_bio(bio);
	return BLK_QC_T_NONE;
}
#endif

/* Returns NULL if there is no memory. */
static struct gendisk *disk_alloc(void)
{
	struct gendisk *disk;
#if SINCE(6, 9)
	struct queue_limits limits = {
		.max_write_zeroes_sectors	= MOST_AT_ONCE >> SECTOR_SHIFT,
		.max_hw_discard_sectors		= UINT_MAX >> SECTOR_SHIFT,
		.discard_granularity		= SECTOR_SIZE,
#if SINCE(6, 11)
		.features			= BLK_FEAT_SYNCHRONOUS | BLK_FEAT_NOWAIT,
#endif
	};

	disk = blk_alloc_disk(&limits, NUMA_NO_NODE);
	return IS_ERR(disk) ? NULL : disk;
#else
#if SINCE(5, 14)
	disk = blk_alloc_disk(NUMA_NO_NODE);
	if (!disk)
		return NULL;
#else
	disk = alloc_disk(0);
	if (!disk)
		return NULL;
	disk->flags |= GENHD_FL_EXT_DEVT;
	disk->queue = blk_alloc_queue(NUMA_NO_NODE);
	if (!disk->queue) {
		put_disk(disk);
		return NULL;
	}
#endif
	blk_queue_max_write_zeroes_sectors(disk->queue, MOST_AT_ONCE >> SECTOR_SHIFT);
	blk_queue_max_discard_sectors(disk->queue, UINT_MAX >> SECTOR_SHIFT);
	disk->queue->limits.discard_granularity = SECTOR_SIZE;
	blk_queue_flag_set(QUEUE_FLAG_NONROT, disk->queue);
#ifdef QUEUE_FLAG_DISCARD
	blk_queue_flag_set(QUEUE_FLAG_DISCARD, disk->queue);
#endif
	return disk;
#endif
}

static int disk_add(struct gendisk *disk)
{
#if SINCE(5, 15)
	return add_disk(disk);
#else
	add_disk(disk);
	return 0;
#endif
}

static void disk_free(struct gendisk *disk)
{
#if !SINCE(6, 0)
	blk_cleanup_queue(disk->queue);
#endif
	put_disk(disk);
}

#endif /* _RAMDISK_DISK_H */
