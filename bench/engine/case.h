/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * How to describe benchmark cases.
 *
 * A group is one table of the report, with one geomean. It lists series; a
 * series is one workload at several sizes, each of which is a case. To add
 * some, write a file in cases/ and name its groups in groups.h.
 */
#ifndef _FCPY_BENCH_CASE_H
#define _FCPY_BENCH_CASE_H

#include "host.h"

#define FCPY_KIB(n)	((size_t)(n) << 10)
#define FCPY_MIB(n)	((size_t)(n) << 20)

/* Long jobs yield after this many bytes. */
#define FCPY_SLICE	FCPY_MIB(1)

/* Whose code a timing loop calls. */
enum fcpy_side {
	FCPY_SIDE_KERNEL,	/* the baseline of every speed-up */
	FCPY_SIDE_PEER,		/* optional: glibc, or what the group names */
	FCPY_SIDE_FASTCOPY,	/* a direct call, which may finish at the call site */
	FCPY_SIDE_EXPORTED,	/* optional: the exported function, which a drop-in gets */
	FCPY_NR_SIDES
};

/* A timing loop keeps these in registers. Their use is up to the series. */
struct fcpy_args {
	void *dst;
	const void *src;
	const void *other;
	size_t n;
	size_t m;
};

#define FCPY_MAX_BUFFERS	4

/* One case, ready to run. */
struct fcpy_work {
	/* Set before the series's prepare(): */
	const struct fcpy_series *series;
	size_t size;

	struct fcpy_args args;	/* .n starts as @size */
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

	/*
	 * For a loop whose iterations must not repeat: it goes on from here, in
	 * whatever column. To check a side, it starts at 0.
	 */
	u64 *cursor;

	void *buffers[FCPY_MAX_BUFFERS];
};

/* Runs @left iterations, at least one, and returns the result of the last. */
typedef u64 fcpy_loop_t(const struct fcpy_work *work, u64 left);

struct fcpy_series {
	const char *name;
	fcpy_loop_t *const *loops;	/* by enum fcpy_side */
	int (*prepare)(struct fcpy_work *work);	/* 0 or -ENOMEM */

	/* The cases are "name/size"; with no sizes there is one, "name". */
	const size_t *sizes;
	unsigned int nr_sizes;
	bool plain_sizes;		/* "4096" where others say "4K" */

	/* For prepare(), so that series can share one. */
	long param;
	const void *data;
};

#define FCPY_SIZES(array)	.sizes = (array), .nr_sizes = ARRAY_SIZE(array)
#define FCPY_AT(...)		FCPY_SIZES(((const size_t []){ __VA_ARGS__ }))

struct fcpy_group {
	const char *name;	/* lower case, unlike the names of cases */
	const char *title;
	const struct fcpy_series *series;
	unsigned int nr_series;
	const char *peer;	/* heads the peer's column; NULL for glibc */
	const char *baseline;	/* heads the first, if that is not a routine of the kernel's */
};

#define FCPY_SERIES(array) .series = (array), .nr_series = ARRAY_SIZE(array)

/* Defines fcpy_group_id. The further arguments are its series. */
#define FCPY_GROUP_AGAINST(id, baseline, peer, title, ...)			\
	static const struct fcpy_series id##_series[] = { __VA_ARGS__ };	\
	const struct fcpy_group fcpy_group_##id = {				\
		#id, title, id##_series, ARRAY_SIZE(id##_series), peer, baseline \
	}

#define FCPY_GROUP(id, peer, title, ...)	FCPY_GROUP_AGAINST(id, NULL, peer, title, __VA_ARGS__)

/* Zeroed, backed and page-aligned; freed with the case. NULL on failure. */
void *fcpy_work_alloc(struct fcpy_work *work, size_t size);

/* The same, and makes it the case's output. */
void *fcpy_work_alloc_output(struct fcpy_work *work, size_t size);

/* Where a second range starts after one of @n bytes: clear of page aliasing. */
static inline size_t fcpy_apart(size_t n)
{
	return round_up(n, FCPY_KIB(4)) + FCPY_KIB(2);
}

/* Any value seeds @state. */
u64 fcpy_random(u64 *state);

/* Timed code starts a cache line, so the linker has no say in its speed. */
#define __fcpy_timed	noinline __aligned(64)

/*
 * Defines the timing loop name_loop(), whose iteration is the expression @call.
 * That may use @arg, the case's fcpy_args, and @left, which counts down to 1.
 * The compiler must produce each result, and forget what it knew of memory.
 */
#define FCPY_LOOP(name, call)						\
static __fcpy_timed u64 name##_loop(const struct fcpy_work *work, u64 left) \
{									\
	const struct fcpy_args arg = work->args;			\
	u64 result;							\
									\
	asm volatile(".p2align 6" : : : "memory");			\
	do {								\
		result = (uintptr_t)(call);				\
		asm volatile("" : : "r" (result) : "memory");		\
	} while (--left);						\
	return result;							\
}

/* Defines @name, the loops of a series, from one expression for each side. */
#define FCPY_LOOPS(name, kernel, fastcopy)				\
	FCPY_LOOP(name##_kernel, kernel)				\
	FCPY_LOOP(name##_fastcopy, fastcopy)				\
	static fcpy_loop_t *const name[FCPY_NR_SIDES] = {		\
		name##_kernel_loop, NULL, name##_fastcopy_loop		\
	}

#define FCPY_LOOPS_PEER(name, kernel, peer, fastcopy)			\
	FCPY_LOOP(name##_kernel, kernel)				\
	FCPY_LOOP(name##_peer, peer)					\
	FCPY_LOOP(name##_fastcopy, fastcopy)				\
	static fcpy_loop_t *const name[FCPY_NR_SIDES] = {		\
		name##_kernel_loop, name##_peer_loop, name##_fastcopy_loop \
	}

/* The C library has plain returns, so it is no fair peer of code that lacks them. */
#if defined(FCPY_BENCH_NATIVE) && !defined(CONFIG_MITIGATION_SRSO)
#define FCPY_LIBC_LOOP(name, libc)	FCPY_LOOP(name##_peer, libc)
#define FCPY_LIBC_LOOP_OF(name)		name##_peer_loop
#else
#define FCPY_LIBC_LOOP(name, libc)
#define FCPY_LIBC_LOOP_OF(name)		NULL
#endif

#define FCPY_LOOPS_LIBC(name, kernel, libc, fastcopy)			\
	FCPY_LOOP(name##_kernel, kernel)				\
	FCPY_LIBC_LOOP(name, libc)					\
	FCPY_LOOP(name##_fastcopy, fastcopy)				\
	static fcpy_loop_t *const name[FCPY_NR_SIDES] = {		\
		name##_kernel_loop, FCPY_LIBC_LOOP_OF(name), name##_fastcopy_loop \
	}

/* The same for a routine that all three have; @call(fn) calls one of them. */
#define FCPY_LOOPS_ROUTINE(name, call, routine)				\
	FCPY_LOOPS_LIBC(name, call(fcpy_kernel_##routine),		\
			call(fcpy_libc_##routine), call((fastcopy_##routine)))

/* For a routine that has code for the call site, both of its forms */
#define FCPY_LOOPS_FORMS(name, kernel, libc, direct, exported)		\
	FCPY_LOOP(name##_kernel, kernel)				\
	FCPY_LIBC_LOOP(name, libc)					\
	FCPY_LOOP(name##_fastcopy, direct)				\
	FCPY_LOOP(name##_exported, exported)				\
	static fcpy_loop_t *const name[FCPY_NR_SIDES] = {		\
		name##_kernel_loop, FCPY_LIBC_LOOP_OF(name),		\
		name##_fastcopy_loop, name##_exported_loop		\
	}

#define FCPY_LOOPS_INLINE(name, call, routine)				\
	FCPY_LOOPS_FORMS(name, call(fcpy_kernel_##routine), call(fcpy_libc_##routine), \
			 call(fcpy_direct_##routine), call((fastcopy_##routine)))

/* A value that the compiler must take anew, so that no work on it leaves the timing loop */
#define fcpy_opaque(value) ({						\
	typeof((value) + 0) opaque = (value);				\
									\
	asm volatile("" : "+r" (opaque));				\
	opaque;								\
})

#define FCPY_DIRECT(name, a, b, n)	fastcopy_##name(fcpy_opaque(a), fcpy_opaque(b), fcpy_opaque(n))
#define fcpy_direct_memmove(...)	FCPY_DIRECT(memmove, __VA_ARGS__)
#define fcpy_direct_memcpy(...)		FCPY_DIRECT(memcpy, __VA_ARGS__)
#define fcpy_direct_memset(...)		FCPY_DIRECT(memset, __VA_ARGS__)
#define fcpy_direct_memcmp(...)		FCPY_DIRECT(memcmp, __VA_ARGS__)

#endif /* _FCPY_BENCH_CASE_H */
