// SPDX-License-Identifier: GPL-2.0-only
/*
 * /dev/fastcopy_sample: write whole log entries to it, and read them back packed.
 *
 * The drop-in redirects this file's memmove().
 */
#include <fastcopy/fastcopy.h>
#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/sizes.h>
#include <linux/slab.h>
#include <linux/string.h>
#include <linux/uaccess.h>

#include "pack.h"

static char *match = "";
module_param(match, charp, 0444);
MODULE_PARM_DESC(match, "Keep only the entries whose text contains this");

static DEFINE_MUTEX(lock);	/* guards the next three */
static struct packer packer;
static u8 queue[SZ_64K];
static size_t queued;

static ssize_t sample_write(struct file *file, const char __user *buf,
			    size_t size, loff_t *pos)
{
	ssize_t packed;
	void *log;

	if (size > SZ_1M)
		return -E2BIG;
	log = vmemdup_user(buf, size);
	if (IS_ERR(log))
		return PTR_ERR(log);

	mutex_lock(&lock);
	packed = pack_log(&packer, queue + queued, sizeof(queue) - queued, log, size);
	if (packed > 0)
		queued += packed;
	mutex_unlock(&lock);

	kvfree(log);
	return packed < 0 ? packed : size;
}

static ssize_t sample_read(struct file *file, char __user *buf, size_t size,
			   loff_t *pos)
{
	loff_t start = 0;
	ssize_t taken;

	mutex_lock(&lock);
	taken = simple_read_from_buffer(buf, size, &start, queue, queued);
	if (taken > 0) {
		queued -= taken;
		memmove(queue, queue + taken, queued);
	}
	mutex_unlock(&lock);
	return taken;
}

static const struct file_operations sample_fops = {
	.owner	= THIS_MODULE,
	.read	= sample_read,
	.write	= sample_write,
};

static struct miscdevice sample_device = {
	.minor	= MISC_DYNAMIC_MINOR,
	.name	= KBUILD_MODNAME,
	.fops	= &sample_fops,
};

static int __init sample_init(void)
{
	fastcopy_init();
	packer.match = match;
	packer.match_len = strlen(match);
	return misc_register(&sample_device);
}
module_init(sample_init);

static void __exit sample_exit(void)
{
	misc_deregister(&sample_device);
}
module_exit(sample_exit);

MODULE_DESCRIPTION("Filter and pack a binary log with fastcopy");
MODULE_LICENSE("GPL");
