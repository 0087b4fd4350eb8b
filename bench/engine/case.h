/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * How to describe benchmark cases.
 *
 * A group is one table of the report, with one geomean. It lists families; a
 * family is one workload at several sizes, each of which is a case. To add
 * some, write a file in cases/ and name its groups in groups.c.
 */
#ifndef _FC_BENCH_CASE_H
#define _FC_BENCH_CASE_H

#include "host.h"

#define FC_KIB(n)	((size_t)(n) << 10)
#define FC_MIB(n)	((size_t)(n) << 20)

/* Long jobs yield after this many bytes. */
#define FC_SLICE	FC_MIB(1)

/* Whose code a timing loop calls. */
enum fc_side {
	FC_SIDE_KERNEL,		/* the baseline of every speed-up */
	FC_SIDE_PEER,		/* optional: glibc, or what the group names */
	FC_SIDE_FASTCOPY,
	FC_NR_SIDES
};

/* A timing loop keeps these in registers. Their use is up to the family. */
struct fc_args {
	void *dst;
	const void *src;
	const void *other;
	size_t n;
	size_t m;
};

#define FC_MAX_BUFFERS	4

/* One case, ready to run. */
struct fc_work {
	/* Set before the family's prepare(): */
	const struct fc_family *family;
	size_t size;

	struct fc_args args;	/* .n starts as @size */
	size_t bytes;		/* in one iteration; starts as @size */
	unsigned int calls;	/* in one iteration; starts as 1 */
	unsigned int batch;	/* the fewest iterations in a sample; starts as 1 */

	/* What a loop of one iteration must return; or just its sign, as int. */
	u64 answer;
	bool answer_is_sign;

	/*
	 * Memory that the loop writes, in whole words, with some margin. To
	 * check a side, it is filled with random bytes, and must end up as the
	 * baseline leaves it. It is zero when the timing starts.
	 */
	void *output;
	size_t output_size;

	void *buffers[FC_MAX_BUFFERS];
};

/* Runs @left iterations, at least one, and returns the result of the last. */
typedef u64 fc_loop_t(const struct fc_work *work, u64 left);

struct fc_family {
	const char *name;
	fc_loop_t *const *loops;	/* by enum fc_side */
	int (*prepare)(struct fc_work *work);	/* 0 or -ENOMEM */

	/* The cases are "name/size"; with no sizes there is one, "name". */
	const size_t *sizes;
	unsigned int nr_sizes;
	bool plain_sizes;		/* "4096" where others say "4K" */

	/* For prepare(), so that families can share one. */
	long param;
	const void *data;
};

#define FC_SIZES(array)	.sizes = (array), .nr_sizes = ARRAY_SIZE(array)

struct fc_group {
	const char *name;	/* lower case, unlike the names of cases */
	const char *title;
	const struct fc_family *families;
	unsigned int nr_families;
	const char *peer;	/* heads the peer's column; NULL for glibc */
};

#define FC_FAMILIES(array) .families = (array), .nr_families = ARRAY_SIZE(array)

/* Zeroed, backed and page-aligned; freed with the case. NULL on failure. */
void *fc_work_alloc(struct fc_work *work, size_t size);

/* The same, and makes it the case's output. */
void *fc_work_alloc_output(struct fc_work *work, size_t size);

/* Where a second range starts after one of @n bytes: clear of page aliasing. */
static inline size_t fc_apart(size_t n)
{
	return round_up(n, FC_KIB(4)) + FC_KIB(2);
}

/* Any value seeds @state. */
u64 fc_random(u64 *state);

/* Timed code starts a cache line, so the linker has no say in its speed. */
#define __fc_timed	noinline __aligned(64)

/* Makes the compiler produce @value, and forget what it knew of memory. */
static __always_inline void fc_keep(u64 value)
{
	asm volatile("" : : "r" (value) : "memory");
}

static __always_inline void fc_align_loop(void)
{
	asm volatile(".p2align 6" : : : "memory");
}

/*
 * Defines the timing loop name_loop(), whose iteration is the expression @call.
 * That may use @arg, the case's fc_args, and @left, which counts down to 1.
 */
#define FC_LOOP(name, call)						\
static __fc_timed u64 name##_loop(const struct fc_work *work, u64 left)	\
{									\
	const struct fc_args arg = work->args;				\
	u64 result;							\
									\
	fc_align_loop();						\
	do {								\
		result = (uintptr_t)(call);				\
		fc_keep(result);					\
	} while (--left);						\
	return result;							\
}

/* Defines @name, the loops of a family, from one expression for each side. */
#define FC_LOOPS(name, kernel, fastcopy)				\
	FC_LOOP(name##_kernel, kernel)					\
	FC_LOOP(name##_fastcopy, fastcopy)				\
	static fc_loop_t *const name[FC_NR_SIDES] = {			\
		name##_kernel_loop, NULL, name##_fastcopy_loop		\
	}

#define FC_LOOPS_PEER(name, kernel, peer, fastcopy)			\
	FC_LOOP(name##_kernel, kernel)					\
	FC_LOOP(name##_peer, peer)					\
	FC_LOOP(name##_fastcopy, fastcopy)				\
	static fc_loop_t *const name[FC_NR_SIDES] = {			\
		name##_kernel_loop, name##_peer_loop, name##_fastcopy_loop \
	}

#ifdef FC_BENCH_NATIVE
#define FC_LOOPS_LIBC(name, kernel, libc, fastcopy) \
	FC_LOOPS_PEER(name, kernel, libc, fastcopy)
#else
#define FC_LOOPS_LIBC(name, kernel, libc, fastcopy) \
	FC_LOOPS(name, kernel, fastcopy)
#endif

/* The same for a routine that all three have; @call(fn) calls one of them. */
#define FC_LOOPS_ROUTINE(name, call, routine)				\
	FC_LOOPS_LIBC(name, call(fc_kernel_##routine),			\
		      call(fc_libc_##routine), call((fastcopy_##routine)))

#endif /* _FC_BENCH_CASE_H */
