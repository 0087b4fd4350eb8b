// SPDX-License-Identifier: GPL-2.0-only
/* Writes, or zeroing, of 64 KiB, at random places on the sample's RAM disk. */
#include <linux/bio.h>
#include <linux/blkdev.h>
#include <linux/file.h>
#include <linux/prandom.h>
#include <linux/sizes.h>
#include <linux/slab.h>

#include "workload.h"

#define DISK		"/dev/fastcopy_ram"
#define BLOCK		SZ_64K
#define PAGES		(BLOCK / PAGE_SIZE)
#define TRANSFERS	4000

/* The pages are apart, as those of the page cache are. A block's stamp starts and ends it. */
struct disk {
	struct page *source[PAGES], *sink[PAGES];
	struct block_device *bdev;
	unsigned int blocks;
	struct rnd_state random;
	u32 stamps[];
};

static u32 *first_word(struct page *const *pages)
{
	return page_address(pages[0]);
}

static u32 *last_word(struct page *const *pages)
{
	return page_address(pages[PAGES - 1]) + PAGE_SIZE - sizeof(u32);
}

static int transfer(struct disk *disk, enum req_op op, unsigned int block, struct page **pages)
{
	struct bio_vec vecs[PAGES];
	struct bio bio;
	int err;

	bio_init(&bio, disk->bdev, vecs, PAGES, op);
	bio.bi_iter.bi_sector = block * (BLOCK / SECTOR_SIZE);
	for (unsigned int i = 0; pages && i < PAGES; i++)
		__bio_add_page(&bio, pages[i], PAGE_SIZE, 0);
	bio.bi_iter.bi_size = BLOCK;
	err = submit_bio_wait(&bio);
	bio_uninit(&bio);
	cond_resched();
	return err;
}

/* A stamp of 0 stands for a block of zeros. */
static int write_block(struct disk *disk, unsigned int block, u32 stamp)
{
	disk->stamps[block] = stamp;
	if (!stamp)
		return transfer(disk, REQ_OP_WRITE_ZEROES, block, NULL);
	*first_word(disk->source) = stamp;
	*last_word(disk->source) = stamp;
	return transfer(disk, REQ_OP_WRITE, block, disk->source);
}

static int read_block(struct disk *disk, unsigned int block)
{
	u32 stamp = disk->stamps[block];

	return transfer(disk, REQ_OP_READ, block, disk->sink) ?:
	       *first_word(disk->sink) == stamp && *last_word(disk->sink) == stamp ? 0 : -EBADMSG;
}

static int check_block(struct disk *disk, unsigned int block)
{
	u32 stamp = disk->stamps[block];
	int err = read_block(disk, block);

	*first_word(disk->source) = stamp;
	*last_word(disk->source) = stamp;
	for (unsigned int i = 0; i < PAGES && !err; i++) {
		const void *got = page_address(disk->sink[i]);

		if (stamp ? memcmp(got, page_address(disk->source[i]), PAGE_SIZE) :
			    !!memchr_inv(got, 0, PAGE_SIZE))
			err = -EBADMSG;
	}
	return err;
}

static int exercise(struct disk *disk, const char *target)
{
	const bool zero = !strcmp(target, "zero"), read_back = !strcmp(target, "readback");
	int err = 0;

	for (unsigned int i = 0; i < PAGES; i++)
		prandom_bytes_state(&disk->random, page_address(disk->source[i]), PAGE_SIZE);
	for (unsigned int block = 0; block < disk->blocks && !err; block++)
		err = write_block(disk, block, 1 + block);

	fcpy_round_start();
	for (unsigned int i = 0; i < TRANSFERS && !err; i++) {
		unsigned int block = prandom_u32_state(&disk->random) % disk->blocks;

		err = write_block(disk, block, zero ? 0 : 1 + i);
		if (read_back && !err)
			err = read_block(disk, block);
	}
	fcpy_round_stop();

	for (unsigned int block = 0; block < disk->blocks && !err; block += 7)
		err = check_block(disk, block);
	return err ?: TRANSFERS;
}

static int run_on(struct block_device *bdev, const char *target)
{
	unsigned int blocks = bdev_nr_bytes(bdev) / BLOCK;
	struct disk *disk __free(kfree) = kzalloc(struct_size(disk, stamps, blocks), GFP_KERNEL);
	struct page *pages = alloc_pages(GFP_KERNEL, get_order(2 * BLOCK));
	int ret = -ENOMEM;

	if (disk && pages) {
		for (unsigned int i = 0; i < PAGES; i++) {
			disk->source[i] = pages + 2 * i;
			disk->sink[i] = pages + 2 * i + 1;
		}
		disk->bdev = bdev;
		disk->blocks = blocks;
		prandom_seed_state(&disk->random, 1);
		ret = exercise(disk, target);
	}
	if (pages)
		__free_pages(pages, get_order(2 * BLOCK));
	return ret;
}

int fcpy_workload_disk(const char *target)
{
	struct file *file = bdev_file_open_by_path(DISK, BLK_OPEN_READ | BLK_OPEN_WRITE, &file, NULL);
	int ret;

	if (IS_ERR(file))
		return PTR_ERR(file);
	ret = run_on(file_bdev(file), target);
	bdev_fput(file);
	return ret;
}
