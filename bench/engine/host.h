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

/* The cause of an error, as one line for the host to show. */
struct fcpy_error {
	char text[256];
};

/* Describes the error in @error, and has the value @code. */
#define fcpy_fail(error, code, fmt, ...)				\
	(snprintf((error)->text, sizeof_field(struct fcpy_error, text),	\
		  fmt, ##__VA_ARGS__), (code))

#endif /* _FCPY_BENCH_HOST_H */
