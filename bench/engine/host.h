/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * All that the benchmark needs from where it runs. The hosts are
 * bench/kernel/host.c in the kernel and bench/native/host.c in user space.
 * Beyond these calls it uses only C helpers that both have, such as min().
 */
#ifndef _FCPY_BENCH_HOST_H
#define _FCPY_BENCH_HOST_H

#include <linux/compiler.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include <fastcopy/fastcopy.h>

/* Returns NULL, quietly, if the memory is not to be had. It is not cleared. */
void *fcpy_host_alloc(size_t size);
void fcpy_host_free(void *p);

u64 fcpy_host_clock_ns(void);

/* Lets other work run. Returns -EINTR if the user wants the run to stop. */
int fcpy_host_yield(void);

/* @out is the host's kind of stream: a seq_file or a FILE. */
__printf(2, 3) void fcpy_print(void *out, const char *fmt, ...);

#endif /* _FCPY_BENCH_HOST_H */
