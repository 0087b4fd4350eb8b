// SPDX-License-Identifier: GPL-2.0-only
/* The folder in debugfs, and its file "info". */

#include <linux/debugfs.h>
#include <linux/module.h>
#include <linux/seq_file.h>
#include <linux/slab.h>

#include "debugfs.h"
#include "settings.h"

static int info_show(struct seq_file *seq, void *unused)
{
	char *text = kmalloc(FCPY_INFO_MAX, GFP_KERNEL);

	if (!text)
		return -ENOMEM;
	seq_write(seq, text, fcpy_info(text, FCPY_INFO_MAX));
	kfree(text);
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(info);

struct dentry * __init fcpy_debugfs_create(void)
{
	struct dentry *dir = debugfs_create_dir("fastcopy", NULL);

	if (IS_ERR(dir))
		return dir;

	/* The folder keeps other users out of every file. debugfs takes no mode for one. */
	d_inode(dir)->i_mode &= ~0077;
	debugfs_create_file("info", 0444, dir, NULL, &info_fops);
	return dir;
}
