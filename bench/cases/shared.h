/* SPDX-License-Identifier: GPL-2.0-only */
/* What more than one file of cases uses. */
#ifndef _FCPY_BENCH_CASES_SHARED_H
#define _FCPY_BENCH_CASES_SHARED_H

#include "../engine/baseline.h"
#include "../engine/groups.h"

/* Room around an output, where a stray store shows. */
#define FCPY_MARGIN	64

/* From 1 B to 64 KiB: the powers of two, and halfway between them. */
#define FCPY_LADDER							\
	FCPY_AT(1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, \
		384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144, 8192, 12288, \
		16384, 24576, 32768, 49152, 65536)

#define FCPY_CALL_MEMCMP(fn)	fn(arg.src, arg.other, arg.n)
#define FCPY_CALL_MEMCHR(fn)	fn(arg.src, arg.m, arg.n)
#define FCPY_CALL_MEMMEM(fn)	fn(arg.src, arg.n, arg.other, arg.m)

/* From random bits, a size as those of the group "mixed" */
size_t fcpy_random_copy_size(u32 bits);

/* Lower-case English words, spaces and commas */
void fcpy_write_text(u8 *p, size_t n, u64 seed);

/* Sets .src to @n zeros, and .other to @m more. Returns the former, or NULL. */
static inline u8 *fcpy_prepare_pair(struct fcpy_work *work, size_t n, size_t m)
{
	u8 *region = fcpy_work_alloc(work, fcpy_apart(n) + m);

	if (region)
		work->args = (struct fcpy_args){
			.src = region, .n = n, .other = region + fcpy_apart(n), .m = m
		};
	return region;
}

#endif /* _FCPY_BENCH_CASES_SHARED_H */
