// SPDX-License-Identifier: GPL-2.0-only
/*
 * Runs a routine on behalf of a process: ioctl(fd, 0, FAMILY) on debugfs's
 * "sections" returns the number of SIMD sections that the routine opened.
 */
#include <fastcopy/fastcopy.h>
#include <linux/debugfs.h>
#include <linux/module.h>
#include <linux/sched.h>

#include "config.h"
#include "probe.h"

#define SIZE (2 * FC_CHUNK)

static u8 a[SIZE] __aligned(8), b[SIZE] __aligned(8);
static long sections;
static struct dentry *dentry;

static void count_section(enum fc_event event, size_t n)
{
	if (event == FC_EVENT_SECTION)
		sections++;
}

/* Both buffers stay zero, so every routine goes to the end. */
static long sections_ioctl(struct file *file, unsigned int command,
			   unsigned long family)
{
	bool right = true;

	sections = 0;
	switch (family) {
	case FC_COPY:
		fastcopy_memmove(a + 1, a, SIZE - 1);
		break;
	case FC_FILL:
		fastcopy_memset(a, 0, SIZE);
		break;
	case FC_COMPARE:
		right = !fastcopy_memcmp(a, b, SIZE);
		break;
	case FC_SEARCH:
		right = !fastcopy_memchr(a, 'x', SIZE);
		break;
	case FC_COUNT:
		right = fastcopy_count_byte(a, 0, SIZE) == SIZE;
		break;
	case FC_SUBSTRING:
		right = !fastcopy_memmem(a, SIZE, "needle", 6);
		break;
	case FC_SWAP:
		fastcopy_put_be32_array(a, (const u32 *)b, SIZE / sizeof(u32));
		break;
	default:
		return -ENOENT;
	}
	return right ? sections : -EIO;
}

static const struct file_operations sections_fops = {
	.owner = THIS_MODULE,
	.unlocked_ioctl = sections_ioctl,
};

static int __init sections_init(void)
{
	fc_probe_set(count_section);
	dentry = debugfs_create_file("sections", 0600, NULL, NULL, &sections_fops);
	return 0;
}
module_init(sections_init);

static void __exit sections_exit(void)
{
	debugfs_remove(dentry);
	fc_probe_set(NULL);
}
module_exit(sections_exit);

MODULE_DESCRIPTION("fastcopy test: SIMD sections in a system call");
MODULE_LICENSE("GPL");
