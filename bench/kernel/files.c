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
	{ "exported", FCPY_SIDE_EXPORTED, NULL },
};

static const struct fcpy_agenda agenda = {
	.groups = fcpy_groups,
	FCPY_COLUMNS(columns),
	.about = "In the kernel. The loops are warm: only their first call saves the vector registers.\n",
};

/* Held for the length of a run. It also guards the two buffers of run(). */
static DEFINE_MUTEX(run_lock);

/* Guards "latest", and the count of references to any results. */
static DEFINE_MUTEX(latest_lock);
static struct fcpy_results *latest;

static void put_results(struct fcpy_results *results)
{
	mutex_lock(&latest_lock);
	if (results && !--results->references)
		fcpy_host_free(results);
	mutex_unlock(&latest_lock);
}

static struct fcpy_results *get_latest(void)
{
	struct fcpy_results *results;

	mutex_lock(&latest_lock);
	results = latest;
	if (results)
		results->references++;
	mutex_unlock(&latest_lock);
	return results;
}

static void set_latest(struct fcpy_results *results)
{
	mutex_lock(&latest_lock);
	swap(latest, results);
	mutex_unlock(&latest_lock);
	put_results(results);
}

/* A failure logs one line, and leaves the earlier results as they were. */
static int run(const char *text, size_t len)
{
	static struct fcpy_options options;
	static struct fcpy_error error;
	struct fcpy_results *results;
	int err;

	lockdep_assert_held(&run_lock);
	err = fcpy_options_parse(&options, text, len, &error) ?:
	      fcpy_run(&agenda, &options, &results, &error);
	if (err)
		pr_err("benchmark: %s\n", error.text);
	else
		set_latest(results);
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
static struct fcpy_results *get_first(void)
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

/* The inode's private data is the function that shows the results. */
static int report_open(struct inode *inode, struct file *file)
{
	struct fcpy_results *results = get_latest() ?: get_first();
	int err;

	if (IS_ERR(results))
		return PTR_ERR(results);
	err = single_open(file, inode->i_private, results);
	if (err)
		put_results(results);
	return err;
}

static int report_release(struct inode *inode, struct file *file)
{
	struct seq_file *seq = file->private_data;

	put_results(seq->private);
	return single_release(inode, file);
}

static const struct file_operations report_fops = {
	.owner = THIS_MODULE,
	.open = report_open,
	.read = seq_read,
	.llseek = seq_lseek,
	.release = report_release,
};

static int results_show(struct seq_file *seq, void *unused)
{
	fcpy_print_table(seq, seq->private);
	return 0;
}

static int samples_show(struct seq_file *seq, void *unused)
{
	fcpy_print_samples(seq, seq->private);
	return 0;
}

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
	debugfs_create_file("results", 0444, dir, results_show, &report_fops);
	debugfs_create_file("samples", 0444, dir, samples_show, &report_fops);
	return 0;
}

void fcpy_bench_stop(void)
{
	set_latest(NULL);
}
