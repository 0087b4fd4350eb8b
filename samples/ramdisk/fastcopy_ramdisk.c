// SPDX-License-Identifier: GPL-2.0-only
/*
 * A RAM disk, /dev/fastcopy_ram, for Linux 6.11 and later.
 *
 *	make -C /lib/modules/$(uname -r)/build M=$PWD
 *	modprobe fastcopy && insmod fastcopy_ramdisk.ko size_mib=256
 *
 * One call of the cursor moves a whole bio, however many pages it has. What is written
 * to a disk is seldom read soon, so it passes the cache by. What is read is about to be
 * used, so it does not.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/blkdev.h>
#include <linux/module.h>
#include <linux/sizes.h>
#include <linux/vmalloc.h>
#include <fastcopy/bio.h>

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

/* The block layer has checked that the bio lies within the disk. */
static void ramdisk_submit_bio(struct bio *bio)
{
	u8 *place = store + (bio->bi_iter.bi_sector << SECTOR_SHIFT);

	bio->bi_status = errno_to_blk_status(transfer(bio, place, bio->bi_iter.bi_size));
	bio_endio(bio);
}

static const struct block_device_operations ramdisk_ops = {
	.owner		= THIS_MODULE,
	.submit_bio	= ramdisk_submit_bio,
};

static int __init ramdisk_init(void)
{
	struct queue_limits limits = {
		/* A call does not yield, so keep each to a fraction of a millisecond. */
		.max_write_zeroes_sectors	= SZ_1M >> SECTOR_SHIFT,
		.features			= BLK_FEAT_SYNCHRONOUS | BLK_FEAT_NOWAIT,
	};
	int err;

	fastcopy_init();
	if (!size_mib || size_mib > totalram_pages() / (SZ_1M / PAGE_SIZE)) {
		pr_err("size_mib=%u is not from 1 up to the size of memory\n", size_mib);
		return -EINVAL;
	}
	store = vcalloc(size_mib, SZ_1M);
	if (!store)
		return -ENOMEM;

	disk = blk_alloc_disk(&limits, NUMA_NO_NODE);
	if (IS_ERR(disk)) {
		err = PTR_ERR(disk);
		goto free_store;
	}
	disk->fops = &ramdisk_ops;
	strscpy(disk->disk_name, "fastcopy_ram");
	set_capacity(disk, (sector_t)size_mib * (SZ_1M >> SECTOR_SHIFT));
	err = add_disk(disk);
	if (err)
		goto put_disk;
	return 0;

put_disk:
	put_disk(disk);
free_store:
	vfree(store);
	return err;
}
module_init(ramdisk_init);

static void __exit ramdisk_exit(void)
{
	del_gendisk(disk);
	put_disk(disk);
	vfree(store);
}
module_exit(ramdisk_exit);

MODULE_DESCRIPTION("Sample: a RAM disk on fastcopy's cursor");
MODULE_LICENSE("GPL");
