// SPDX-License-Identifier: GPL-2.0-only
/* Metadata churn: create, tag, rename and delete empty files. An operation is one file's life. */
#include <linux/fs.h>
#include <linux/mount.h>
#include <linux/namei.h>
#include <linux/sched.h>
#include <linux/xattr.h>

#include "workload.h"

#define FILES		3000
#define WARM_UP_FILES	300
#define TAG		"user.origin"
#define TEXT_MAX	64

/* A prime, so that each pass visits every file, in an order of its own. */
#define STRIDE		1237

static int tag_of(char *tag, unsigned int file)
{
	return scnprintf(tag, TEXT_MAX, "https://example.org/archive/%u/index.html", file * 7919);
}

/* With the folder locked */
static struct dentry *look_up(const struct path *dir, unsigned int file, const char *suffix)
{
	char name[TEXT_MAX];

	return lookup_one_len(name, dir->dentry,
			      scnprintf(name, sizeof(name), "message-%u.%s", file, suffix));
}

static int create_file(const struct path *dir, struct dentry *dentry, unsigned int file)
{
	struct mnt_idmap *idmap = mnt_idmap(dir->mnt);
	char tag[TEXT_MAX];

	return vfs_create(idmap, d_inode(dir->dentry), dentry, 0644, true) ?:
	       vfs_setxattr(idmap, dentry, TAG, tag, tag_of(tag, file), XATTR_CREATE);
}

static int rename_file(const struct path *dir, struct dentry *dentry, unsigned int file)
{
	struct renamedata data = {
		.old_mnt_idmap = mnt_idmap(dir->mnt),
		.old_dir = d_inode(dir->dentry),
		.old_dentry = dentry,
		.new_mnt_idmap = mnt_idmap(dir->mnt),
		.new_dir = d_inode(dir->dentry),
		.new_dentry = look_up(dir, file, "delivered"),
	};
	int err;

	if (IS_ERR(data.new_dentry))
		return PTR_ERR(data.new_dentry);
	err = d_is_positive(dentry) ? vfs_rename(&data) : -EBADMSG;
	dput(data.new_dentry);
	return err;
}

static int check_and_delete_file(const struct path *dir, struct dentry *dentry, unsigned int file)
{
	struct mnt_idmap *idmap = mnt_idmap(dir->mnt);
	char want[TEXT_MAX], tag[TEXT_MAX];
	int len = tag_of(want, file);

	if (d_is_negative(dentry) || vfs_getxattr(idmap, dentry, TAG, tag, sizeof(tag)) != len ||
	    memcmp(tag, want, len))
		return -EBADMSG;
	return vfs_unlink(idmap, d_inode(dir->dentry), dentry, NULL);
}

static const struct pass {
	const char *suffix;
	int (*step)(const struct path *dir, struct dentry *dentry, unsigned int file);
} passes[] = {
	{ "new", create_file },
	{ "new", rename_file },
	{ "delivered", check_and_delete_file },
};

static int visit(const struct path *dir, const struct pass *pass, unsigned int file)
{
	struct dentry *dentry;
	int err;

	inode_lock_nested(d_inode(dir->dentry), I_MUTEX_PARENT);
	dentry = look_up(dir, file, pass->suffix);
	err = PTR_ERR_OR_ZERO(dentry) ?: pass->step(dir, dentry, file);
	inode_unlock(d_inode(dir->dentry));
	if (!IS_ERR(dentry))
		dput(dentry);
	return err;
}

static int run_pass(const struct path *dir, const struct pass *pass, unsigned int stride,
		    unsigned int files)
{
	int err = mnt_want_write(dir->mnt);

	if (err)
		return err;
	for (unsigned int i = 0; i < files && !err; i++) {
		err = visit(dir, pass, i * stride % files);
		cond_resched();
	}
	mnt_drop_write(dir->mnt);
	return err;
}

/* Each pass reaches the disk. */
static int churn(const struct path *dir, unsigned int files)
{
	struct super_block *sb = dir->dentry->d_sb;
	unsigned int stride = 1;
	int err = 0;

	for (size_t i = 0; i < ARRAY_SIZE(passes) && !err; i++) {
		err = run_pass(dir, &passes[i], stride, files);
		stride = stride * STRIDE % files;
		scoped_guard(rwsem_read, &sb->s_umount)
			err = err ?: sync_filesystem(sb);
	}
	return err;
}

int fcpy_workload_files(const char *target)
{
	struct path dir;
	int err = kern_path(target, LOOKUP_FOLLOW | LOOKUP_DIRECTORY, &dir);

	if (err)
		return err;
	err = churn(&dir, WARM_UP_FILES);
	if (!err) {
		fcpy_round_start();
		err = churn(&dir, FILES);
		fcpy_round_stop();
	}
	path_put(&dir);
	return err ?: FILES;
}
