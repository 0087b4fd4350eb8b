/* SPDX-License-Identifier: GPL-2.0-only */
/* The folder fastcopy/ in debugfs. */
#ifndef _FC_DEBUGFS_H
#define _FC_DEBUGFS_H

struct dentry;

/* Fails only if the run that "bench=" asks for does; debugfs is optional. */
int fc_debugfs_init(void);
void fc_debugfs_exit(void);

#ifdef FC_BENCH
/* Does the run that "bench=" asks for, if any. */
int fc_bench_init(void);
void fc_bench_add_files(struct dentry *dir);

/* Call it once the files are gone. */
void fc_bench_exit(void);
#else
static inline int fc_bench_init(void)
{
	return 0;
}

static inline void fc_bench_add_files(struct dentry *dir)
{
}

static inline void fc_bench_exit(void)
{
}
#endif

#endif /* _FC_DEBUGFS_H */
