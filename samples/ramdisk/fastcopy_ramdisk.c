// SPDX-License-Identifier: GPL-2.0-only
/*
 * A RAM disk, /dev/fastcopy_ram.
 *
 *	make -C /lib/modules/$(uname -r)/build M=$PWD
 *	modprobe fastcopy && insmod fastcopy_ramdisk.ko size_mib=256
 *
 * One call of the cursor moves a whole bio, however many pages it has. What is written
 * to a disk is seldom read soon, so it bypasses the cache. What is read is about to be
 * used, so it does not.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/blkdev.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/sizes.h>
#include <linux/vmalloc.h>
#include <linux/vmstat.h>
#include <fastcopy/bio.h>

#include "disk.h"

static unsigned int size_mib = 64;
module_param(size_mib, uint, 0444);
MODULE_PARM_DESC(size_mib, "Size of the disk in MiB (default: 64)");

static struct gendisk *disk;
static u8 *store;

/* The benchmark builds this driver a second time, with the kernel's own routines here. */
#ifdef RAMDISK_TRANSFER
#include RAMDISK_TRANSFER
#else
static int transfer(struct bio *bio, u8 *place, unsigned int size)
{
	struct fastcopy_iter iter;

	fastcopy_iter_init_bio(&iter, bio);
	switch (bio_op(bio)) {
	case REQ_OP_READ:
		return fastcopy_iter_write(&iter, place, size, 0);
	case REQ_OP_WRITE:
		return fastcopy_iter_read(&iter, place, size, FASTCOPY_NOCACHE);
	case REQ_OP_WRITE_ZEROES:
		fastcopy_memset_nocache(place, 0, size);
		return 0;
	default:
		return -EOPNOTSUPP;
	}
}
#endif

/* The memory stays with the disk, and reads as zeros. A discard may cover gigabytes. */
static void discard(u8 *place, unsigned int size)
{
	while (size) {
		unsigned int n = min_t(unsigned int, size, MOST_AT_ONCE);

		fastcopy_memset_nocache(place, 0, n);
		place += n;
		size -= n;
		cond_resched();
	}
}

/* The block layer has checked that the bio lies within the disk. */
static void ramdisk_submit_bio(struct bio *bio)
{
	u8 *place = store + (bio->bi_iter.bi_sector << SECTOR_SHIFT);

	if (bio_op(bio) == REQ_OP_DISCARD)
		discard(place, bio->bi_iter.bi_size);
	else
		bio->bi_status = errno_to_blk_status(transfer(bio, place, bio->bi_iter.bi_size));
	bio_endio(bio);
}

static const struct block_device_operations ramdisk_ops = {
	.owner		= THIS_MODULE,
	.submit_bio	= disk_submit_bio,
};

/*
 * Fails rather than call the OOM killer. To take the last free page would only leave that
 * to the next process, so a sixteenth of what is available stays.
 */
static u8 *alloc_store(void)
{
	/* The CMA area counts as available, but only takes pages that can be moved. */
	long pages = si_mem_available() - global_zone_page_state(NR_FREE_CMA_PAGES);
	unsigned long spare_mib = max(pages, 0L) / 16 * 15 / (SZ_1M / PAGE_SIZE);

	if (size_mib > spare_mib) {
		pr_err("size_mib=%u is more than the %lu MiB that can be spared\n", size_mib, spare_mib);
		return NULL;
	}
	return __vmalloc(array_size(size_mib, SZ_1M),
			 GFP_KERNEL | __GFP_ZERO | __GFP_RETRY_MAYFAIL | __GFP_NOWARN);
}

static int __init ramdisk_init(void)
{
	int err;

	fastcopy_init();
	if (!size_mib) {
		pr_err("size_mib=0 is too small; the least is 1\n");
		return -EINVAL;
	}
	store = alloc_store();
	if (!store)
		return -ENOMEM;

	disk = disk_alloc();
	if (!disk) {
		err = -ENOMEM;
		goto free_store;
	}
	disk->fops = &ramdisk_ops;
	strscpy(disk->disk_name, "fastcopy_ram", sizeof(disk->disk_name));
	set_capacity(disk, (sector_t)size_mib * (SZ_1M >> SECTOR_SHIFT));
	err = disk_add(disk);
	if (err)
		goto free_disk;
	return 0;

free_disk:
	disk_free(disk);
free_store:
	vfree(store);
	return err;
}
module_init(ramdisk_init);

static void __exit ramdisk_exit(void)
{
	del_gendisk(disk);
	disk_free(disk);
	vfree(store);
}
module_exit(ramdisk_exit);

MODULE_DESCRIPTION("Sample: a RAM disk on fastcopy's cursor");
MODULE_LICENSE("GPL");
