// SPDX-License-Identifier: GPL-2.0-only
/*
 * Runs a routine on behalf of a process: ioctl(fd, 0, FAMILY) on debugfs's
 * "sections" returns whether the routine opened a SIMD section, or -EAGAIN if the
 * process came in with its registers already saved.
 */
#include <fastcopy/fastcopy.h>
#include <linux/debugfs.h>
#include <linux/module.h>
#include <linux/sched.h>

#include "config.h"

#ifdef CONFIG_X86
#define registers_saved()	test_thread_flag(TIF_NEED_FPU_LOAD)
#else
#define registers_saved()	test_thread_flag(TIF_FOREIGN_FPSTATE)
#endif

#define SIZE (2 * FCPY_CHUNK)

static u8 a[SIZE] __aligned(8), b[SIZE] __aligned(8);
static struct dentry *dentry;

/* Both buffers stay zero, so every routine goes to the end. */
static long run(unsigned long family)
{
	bool right = true;

	switch (family) {
	case FCPY_COPY:
		fastcopy_memmove(a + 1, a, SIZE - 1);
		break;
	case FCPY_FILL:
		fastcopy_memset(a, 0, SIZE);
		break;
	case FCPY_COMPARE:
		right = !fastcopy_memcmp(a, b, SIZE);
		break;
	case FCPY_SEARCH:
		right = !fastcopy_memchr(a, 'x', SIZE);
		break;
	case FCPY_COUNT:
		right = fastcopy_count_byte(a, 0, SIZE) == SIZE;
		break;
	case FCPY_SUBSTRING:
		right = !fastcopy_memmem(a, SIZE, "needle", 6);
		break;
	case FCPY_SWAP:
		fastcopy_put_be32_array(a, (const u32 *)b, SIZE / sizeof(u32));
		break;
	default:
		return -ENOENT;
	}
	return right ? registers_saved() : -EIO;
}

static long sections_ioctl(struct file *file, unsigned int command,
			   unsigned long family)
{
	long result;

	/* A switch to another task would save them too. */
	preempt_disable();
	result = registers_saved() ? -EAGAIN : run(family);
	preempt_enable();
	return result;
}

static const struct file_operations sections_fops = {
	.owner = THIS_MODULE,
	.unlocked_ioctl = sections_ioctl,
};

static int __init sections_init(void)
{
	dentry = debugfs_create_file("sections", 0600, NULL, NULL, &sections_fops);
	return 0;
}
module_init(sections_init);

static void __exit sections_exit(void)
{
	debugfs_remove(dentry);
}
module_exit(sections_exit);

MODULE_DESCRIPTION("fastcopy test: SIMD sections in a system call");
MODULE_LICENSE("GPL");
