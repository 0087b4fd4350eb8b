/* SPDX-License-Identifier: GPL-2.0-only */
/* The folder fastcopy/ in debugfs. */
#ifndef _FCPY_DEBUGFS_H
#define _FCPY_DEBUGFS_H

struct dentry;

/* With its file "info". debugfs is optional, so an error pointer will do. */
struct dentry *fcpy_debugfs_create(void);

#ifdef FCPY_BENCH
/* Does the run that "bench=" asks for, if any, and then adds the benchmark's files. */
int fcpy_bench_start(struct dentry *dir);

/* Call it once the files are gone. */
void fcpy_bench_stop(void);
#else
#define fcpy_bench_start(dir)	0
#define fcpy_bench_stop()	do { } while (0)
#endif

#endif /* _FCPY_DEBUGFS_H */
