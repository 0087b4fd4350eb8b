// SPDX-License-Identifier: GPL-2.0-only
/* The folder in debugfs, and its file "info". */

#include <linux/debugfs.h>
#include <linux/module.h>
#include <linux/seq_file.h>
#include <linux/slab.h>

#include "debugfs.h"
#include "tuning.h"

static struct dentry *dir;

static int info_show(struct seq_file *seq, void *unused)
{
	char *text = kmalloc(FC_INFO_MAX, GFP_KERNEL);

	if (!text)
		return -ENOMEM;
	seq_write(seq, text, fc_info(text, FC_INFO_MAX));
	kfree(text);
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(info);

int __init fc_debugfs_init(void)
{
	int err = fc_bench_init();

	if (err)
		return err;

	/*
	 * Under lockdown only files of mode 0444 open, so it is the folder that
	 * keeps other users out. debugfs takes no mode for one.
	 */
	dir = debugfs_create_dir("fastcopy", NULL);
	if (IS_ERR(dir))
		return 0;
	d_inode(dir)->i_mode &= ~0077;

	debugfs_create_file("info", 0444, dir, NULL, &info_fops);
	fc_bench_add_files(dir);
	return 0;
}

void fc_debugfs_exit(void)
{
	debugfs_remove(dir);
	fc_bench_exit();
}
