// SPDX-License-Identifier: GPL-2.0-only
/*
 * Drives other modules from kernel context, so that no system call is timed. It
 * does not use fastcopy itself. In debugfs, under fastcopy_workloads:
 *
 *   run         write "WORKLOAD TARGET" for one round, then read its sample
 *   profiling   whether rounds are profiled, which disturbs their time
 *   profile     where the last such round was at each tick
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/debugfs.h>
#include <linux/ktime.h>
#include <linux/limits.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "workload.h"

static const struct {
	const char *name;
	int (*round)(const char *target);
} workloads[] = {
	{ "files", fcpy_workload_files },
	{ "blocks", fcpy_workload_blocks },
	{ "packets", fcpy_workload_packets },
	{ "names", fcpy_workload_names },
	{ "disk", fcpy_workload_disk },
	{ "capture", fcpy_workload_capture },
};

struct fcpy_hooks fcpy_hooks;
EXPORT_SYMBOL_GPL(fcpy_hooks);

static struct dentry *dir;
static DEFINE_MUTEX(round_lock);
static u64 started_ns, elapsed_ns;
static char sample[64];

void fcpy_round_start(void)
{
	fcpy_profile_start();
	started_ns = ktime_get_ns();
}

void fcpy_round_stop(void)
{
	elapsed_ns = ktime_get_ns() - started_ns;
	fcpy_profile_stop();
}

static int run_round(const char *name, const char *target)
{
	for (size_t i = 0; i < ARRAY_SIZE(workloads); i++)
		if (target && !strcmp(name, workloads[i].name))
			return workloads[i].round(target);
	pr_err("write a workload and its target, as in workload.h\n");
	return -EINVAL;
}

static ssize_t run_write(struct file *file, const char __user *from, size_t len, loff_t *pos)
{
	char *text __free(kfree) = len < PATH_MAX ? memdup_user_nul(from, len) : ERR_PTR(-E2BIG);
	char *name, *target;
	int operations;
	u64 ps;

	if (IS_ERR(text))
		return PTR_ERR(text);
	target = strim(text);
	name = strsep(&target, " ");

	guard(mutex)(&round_lock);
	sample[0] = '\0';
	operations = run_round(name, target);
	if (operations == -EBADMSG)
		pr_err("%s %s: wrong result\n", name, target);
	if (operations < 0)
		return operations;
	ps = elapsed_ns * 1000 / operations;
	snprintf(sample, sizeof(sample), "%d\t%llu.%03llu ns/op\n", operations, ps / 1000, ps % 1000);
	return len;
}

static ssize_t run_read(struct file *file, char __user *to, size_t len, loff_t *pos)
{
	guard(mutex)(&round_lock);
	return simple_read_from_buffer(to, len, pos, sample, strlen(sample));
}

static const struct file_operations run_fops = {
	.owner = THIS_MODULE,
	.read = run_read,
	.write = run_write,
};

static int __init workloads_init(void)
{
	dir = debugfs_create_dir(KBUILD_MODNAME, NULL);
	fcpy_profile_init(dir);
	debugfs_create_file("run", 0600, dir, NULL, &run_fops);
	return 0;
}
module_init(workloads_init);

static void __exit workloads_exit(void)
{
	debugfs_remove(dir);
}
module_exit(workloads_exit);

MODULE_DESCRIPTION("Whole workloads for timing fastcopy");
MODULE_LICENSE("GPL");
