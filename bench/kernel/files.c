// SPDX-License-Identifier: GPL-2.0-only
/*
 * The benchmark in debugfs: "cases", "run", "results" and "samples", and the
 * parameter "bench".
 *
 * Results never change once published. An open file holds a reference to those
 * that it shows, so a reader sees one run however slowly it reads, and never
 * waits for the next.
 */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/debugfs.h>
#include <linux/kref.h>
#include <linux/ktime.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/sched.h>
#include <linux/seq_file.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "../engine/run.h"
#include "debugfs.h"

/* What "results" runs if nothing has: a few cases of each routine. */
static const char quick_set[] =
	"count=6 filter=Memmove/8,Memmove/64,Memmove/512,Memmove/4096,Overlap/up8/4K,Alias/4K/8,Mixed/memmove,Memset/32,Memset/4K,BytesCompare/32,BytesCompare/4096,IndexByte/32,IndexByte/4K,MemchrInv/4K,CountSingle/4K,Text/needle6/4K,arrays,PutUint??";

static char *bench;
module_param(bench, charp, 0444);
MODULE_PARM_DESC(bench, "Run the benchmark while loading; takes the same text as debugfs's fastcopy/run");

static const struct fcpy_column columns[] = {
	{ "kernel", FCPY_SIDE_KERNEL, NULL },
	{ "peer", FCPY_SIDE_PEER, NULL },
	{ "fastcopy", FCPY_SIDE_FASTCOPY, NULL },
};

static const struct fcpy_agenda agenda = {
	.groups = fcpy_groups,
	FCPY_COLUMNS(columns),
	.about = "In the kernel. The loops are warm: only their first call saves the vector registers.\n",
};

struct report {
	struct kref ref;
	struct fcpy_results *results;
};

/* Held for the length of a run. It also guards the two buffers of run(). */
static DEFINE_MUTEX(run_lock);

static DEFINE_MUTEX(latest_lock);
static struct report *latest;

static void free_report(struct kref *ref)
{
	struct report *report = container_of(ref, struct report, ref);

	fcpy_host_free(report->results);
	kfree(report);
}

static void put_report(struct report *report)
{
	if (report)
		kref_put(&report->ref, free_report);
}

static struct report *get_latest(void)
{
	struct report *report;

	mutex_lock(&latest_lock);
	report = latest;
	if (report)
		kref_get(&report->ref);
	mutex_unlock(&latest_lock);
	return report;
}

static void set_latest(struct report *report)
{
	mutex_lock(&latest_lock);
	swap(latest, report);
	mutex_unlock(&latest_lock);
	put_report(report);
}

static int run_and_publish(const struct fcpy_options *options,
			   struct fcpy_error *error)
{
	struct report *report = kmalloc(sizeof(*report), GFP_KERNEL | __GFP_NOWARN);
	int err;

	if (!report)
		return fcpy_fail(error, -ENOMEM, "cannot allocate the results");
	err = fcpy_run(&agenda, options, &report->results, error);
	if (err) {
		kfree(report);
		return err;
	}
	kref_init(&report->ref);
	set_latest(report);
	return 0;
}

/* A failure logs one line, and leaves the earlier results as they were. */
static int run(const char *text, size_t len)
{
	static struct fcpy_options options;
	static struct fcpy_error error;
	int err;

	lockdep_assert_held(&run_lock);
	err = fcpy_options_parse(&options, text, len, &error) ?:
	      run_and_publish(&options, &error);
	if (err)
		pr_err("benchmark: %s\n", error.text);
	return err;
}

static ssize_t run_write(struct file *file, const char __user *buf, size_t len,
			 loff_t *pos)
{
	/* The parser refuses a longer text without looking at it. */
	char *text = memdup_user(buf, min_t(size_t, len, FCPY_OPTIONS_MAX));
	int err = -EBUSY;

	if (IS_ERR(text))
		return PTR_ERR(text);
	if (!len) {
		err = 0;
	} else if (mutex_trylock(&run_lock)) {
		err = run(text, len);
		mutex_unlock(&run_lock);
	} else {
		pr_err("benchmark: busy with another run\n");
	}
	kfree(text);
	return err ?: len;
}

static const struct file_operations run_fops = {
	.owner = THIS_MODULE,
	.open = nonseekable_open,
	.write = run_write,
};

/* A tool that collects all of debugfs gets here too, so the log says who paid what. */
static int run_quick_set(void)
{
	ktime_t start = ktime_get();
	int err = run(quick_set, strlen(quick_set));

	if (!err)
		pr_info("benchmark: ran the quick set for %s, once, in %lld ms\n",
			current->comm, ktime_ms_delta(ktime_get(), start));
	return err;
}

/* Waits for a first run that is under way, or else does the quick one. */
static struct report *get_first(void)
{
	int err = mutex_lock_interruptible(&run_lock);

	if (err)
		return ERR_PTR(err);
	/* Only a holder of run_lock changes it. */
	if (!latest)
		err = run_quick_set();
	mutex_unlock(&run_lock);
	return err ? ERR_PTR(err) : get_latest();
}

static int open_report(struct file *file, int (*show)(struct seq_file *, void *))
{
	struct report *report = get_latest() ?: get_first();
	int err;

	if (IS_ERR(report))
		return PTR_ERR(report);
	err = single_open(file, show, report);
	if (err)
		put_report(report);
	return err;
}

static int report_release(struct inode *inode, struct file *file)
{
	struct seq_file *seq = file->private_data;

	put_report(seq->private);
	return single_release(inode, file);
}

#define DEFINE_REPORT_FILE(name, print)					\
static int name##_show(struct seq_file *seq, void *unused)		\
{									\
	print(seq, ((struct report *)seq->private)->results);		\
	return 0;							\
}									\
									\
static int name##_open(struct inode *inode, struct file *file)		\
{									\
	return open_report(file, name##_show);				\
}									\
									\
static const struct file_operations name##_fops = {			\
	.owner = THIS_MODULE,						\
	.open = name##_open,						\
	.read = seq_read,						\
	.llseek = seq_lseek,						\
	.release = report_release,					\
}

DEFINE_REPORT_FILE(results, fcpy_print_table);
DEFINE_REPORT_FILE(samples, fcpy_print_samples);

static int cases_show(struct seq_file *seq, void *unused)
{
	fcpy_for_each_case(c, fcpy_groups)
		seq_printf(seq, "%s\n", c.name);
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(cases);

int __init fcpy_bench_start(struct dentry *dir)
{
	int err = 0;

	if (bench) {
		mutex_lock(&run_lock);
		err = run(bench, strlen(bench));
		mutex_unlock(&run_lock);
	}
	/* insmod would report ENOENT as an unknown symbol. */
	if (err)
		return err == -ENOENT ? -EINVAL : err;

	debugfs_create_file("cases", 0444, dir, NULL, &cases_fops);
	debugfs_create_file("run", 0200, dir, NULL, &run_fops);
	debugfs_create_file("results", 0444, dir, NULL, &results_fops);
	debugfs_create_file("samples", 0444, dir, NULL, &samples_fops);
	return 0;
}

void fcpy_bench_stop(void)
{
	set_latest(NULL);
}
