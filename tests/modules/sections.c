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

enum {
	RUN_COPY, RUN_FILL, RUN_COMPARE, RUN_SEARCH, RUN_COUNT, RUN_SUBSTRING, RUN_SWAP,
	RUN_LIST, RUN_NOCACHE, RUN_SET
};

static u8 a[SIZE] __aligned(8), b[SIZE] __aligned(8);
static struct fastcopy_set *set;
static struct dentry *dentry;

/* Both buffers stay zero, so every routine goes to the end. */
static long run(unsigned long family)
{
	struct fastcopy_set_stream stream;
	struct fastcopy_match match;
	bool right = true;

	switch (family) {
	case RUN_COPY:
		fastcopy_memmove(a + 1, a, SIZE - 1);
		break;
	case RUN_FILL:
		fastcopy_memset(a, 0, SIZE);
		break;
	case RUN_COMPARE:
		right = !fastcopy_memcmp(a, b, SIZE);
		break;
	case RUN_SEARCH:
		right = !fastcopy_memchr(a, 'x', SIZE);
		break;
	case RUN_COUNT:
		right = fastcopy_count_byte(a, 0, SIZE) == SIZE;
		break;
	case RUN_SUBSTRING:
		right = !fastcopy_memmem(a, SIZE, "needle", 6);
		break;
	case RUN_SWAP:
		fastcopy_put_be32_array(a, (const u32 *)b, SIZE / sizeof(u32));
		break;
	case RUN_LIST:
		fastcopy_copy_rect(a, 256, b, 256, 200, SIZE / 256, 0);
		break;
	case RUN_NOCACHE:
		fastcopy_memcpy_nocache(a, b, SIZE);
		break;
	case RUN_SET:
		fastcopy_set_stream_init(&stream, set);
		right = !fastcopy_set_stream_find(&stream, a, SIZE, &match);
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
	const struct fastcopy_needle needle = { "needle", 6 };

	set = fastcopy_set_alloc(&needle, 1, 0);
	if (IS_ERR(set))
		return PTR_ERR(set);
	dentry = debugfs_create_file("sections", 0600, NULL, NULL, &sections_fops);
	return 0;
}
module_init(sections_init);

static void __exit sections_exit(void)
{
	debugfs_remove(dentry);
	fastcopy_set_free(set);
}
module_exit(sections_exit);

MODULE_DESCRIPTION("fastcopy test: SIMD sections in a system call");
MODULE_LICENSE("GPL");
