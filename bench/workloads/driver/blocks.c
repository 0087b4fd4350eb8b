// SPDX-License-Identifier: GPL-2.0-only
/* Reads and writes of 4 KiB, at random places on a RAM disk, which they overwrite. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/bio.h>
#include <linux/blkdev.h>
#include <linux/file.h>
#include <linux/major.h>
#include <linux/prandom.h>
#include <linux/sizes.h>
#include <linux/slab.h>

#include "workload.h"

#define BLOCK		SZ_4K
#define WORDS		(BLOCK / sizeof(u64))
#define BLOCKS		(SZ_16M / BLOCK)
#define TRANSFERS	100000

/* Block n is always written from source n % SOURCES, with its stamp at both ends. */
#define SOURCES		16

struct disk {
	u64 sources[SOURCES][WORDS];
	u64 sink[WORDS];
	u64 stamps[BLOCKS];
	struct block_device *bdev;
	struct rnd_state random;
};

static int transfer(struct disk *disk, enum req_op op, unsigned int block, u64 *data)
{
	struct bio_vec vec;
	struct bio bio;
	int err;

	bio_init(&bio, disk->bdev, &vec, 1, op);
	bio.bi_iter.bi_sector = block * (BLOCK / SECTOR_SIZE);
	__bio_add_page(&bio, virt_to_page(data), BLOCK, offset_in_page(data));
	err = submit_bio_wait(&bio);
	bio_uninit(&bio);
	cond_resched();
	return err;
}

static u64 *contents(struct disk *disk, unsigned int block)
{
	u64 *data = disk->sources[block % SOURCES];

	data[0] = disk->stamps[block];
	data[WORDS - 1] = disk->stamps[block];
	return data;
}

static int write_block(struct disk *disk, unsigned int block)
{
	disk->stamps[block] = prandom_u32_state(&disk->random);
	return transfer(disk, REQ_OP_WRITE, block, contents(disk, block));
}

static int read_block(struct disk *disk, unsigned int block)
{
	u64 stamp = disk->stamps[block];

	return transfer(disk, REQ_OP_READ, block, disk->sink) ?:
	       disk->sink[0] == stamp && disk->sink[WORDS - 1] == stamp ? 0 : -EBADMSG;
}

static int check_block(struct disk *disk, unsigned int block)
{
	return read_block(disk, block) ?:
	       memcmp(disk->sink, contents(disk, block), BLOCK) ? -EBADMSG : 0;
}

static int exercise(struct disk *disk)
{
	int err = 0;

	prandom_seed_state(&disk->random, 1);
	prandom_bytes_state(&disk->random, disk->sources, sizeof(disk->sources));
	for (unsigned int block = 0; block < BLOCKS && !err; block++)
		err = write_block(disk, block);

	fcpy_round_start();
	for (unsigned int i = 0; i < TRANSFERS && !err; i++) {
		unsigned int block = prandom_u32_state(&disk->random) % BLOCKS;

		err = i % 2 ? read_block(disk, block) : write_block(disk, block);
	}
	fcpy_round_stop();

	for (unsigned int block = 0; block < BLOCKS && !err; block++)
		err = check_block(disk, block);
	return err ?: TRANSFERS;
}

int fcpy_workload_blocks(const char *target)
{
	struct disk *disk __free(kfree) = kmalloc(sizeof(*disk), GFP_KERNEL);
	struct file *file;
	int ret = -EINVAL;

	if (!disk)
		return -ENOMEM;
	file = bdev_file_open_by_path(target, BLK_OPEN_READ | BLK_OPEN_WRITE, disk, NULL);
	if (IS_ERR(file))
		return PTR_ERR(file);
	disk->bdev = file_bdev(file);
	if (MAJOR(disk->bdev->bd_dev) == RAMDISK_MAJOR && bdev_nr_bytes(disk->bdev) >= BLOCKS * BLOCK)
		ret = exercise(disk);
	else
		pr_err("%s is not a RAM disk of 16 MiB or more\n", target);
	bdev_fput(file);
	return ret;
}
