/* SPDX-License-Identifier: GPL-2.0-only */
/* As much of the kernel's headers as the routines need, in user space. */
#ifndef _SHIM_H
#define _SHIM_H

#include <assert.h>
#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <linux/types.h>

#define noinline		__attribute__((__noinline__))
#define likely(x)		__builtin_expect(!!(x), 1)
#define unlikely(x)		__builtin_expect(!!(x), 0)
#define barrier()		__asm__ __volatile__("" : : : "memory")
#define mb()			__sync_synchronize() /* a full barrier */
#define OPTIMIZER_HIDE_VAR(var)	__asm__("" : "+r" (var))
#define READ_ONCE(x)		(*(const volatile typeof(x) *)&(x))
#define WRITE_ONCE(x, val)	(*(volatile typeof(x) *)&(x) = (val))

#define __aligned(n)		__attribute__((__aligned__(n)))
#define __printf(fmt, args)	__attribute__((__format__(__printf__, fmt, args)))
#define __used			__attribute__((__used__))
#define __read_mostly
#if __has_attribute(__uninitialized__)
#define __uninitialized		__attribute__((__uninitialized__))
#else
#define __uninitialized
#endif

#define __shim_string(x)	#x
#define __stringify(x)		__shim_string(x)

/* A macro that is 1 spells "1", and an undefined one spells its own name. */
#define IS_ENABLED(option)	(sizeof(__stringify(option)) == sizeof("1"))

#define ARRAY_SIZE(a)		(sizeof(a) / sizeof((a)[0]))
#define DIV_ROUND_UP(n, d)	(((n) + (d) - 1) / (d))
#define round_up(n, power)	((((n) - 1) | ((typeof(n))(power) - 1)) + 1)
#define round_down(n, power)	((n) & ~((typeof(n))(power) - 1))
#define sizeof_field(type, f)	sizeof(((type *)0)->f)

#define min(a, b)		({ __auto_type _a = (a); __auto_type _b = (b); _a < _b ? _a : _b; })
#define max(a, b)		({ __auto_type _c = (a); __auto_type _d = (b); _c > _d ? _c : _d; })
#define min_t(type, a, b)	min((type)(a), (type)(b))
#define max_t(type, a, b)	max((type)(a), (type)(b))
#define clamp_t(type, x, a, b)	clamp((type)(x), (type)(a), (type)(b))
#define clamp(x, low, high)	min(max(x, low), high)

#ifndef pr_fmt
#define pr_fmt(fmt)		fmt
#endif
#define pr_err(fmt, ...)	fprintf(stderr, pr_fmt(fmt), ##__VA_ARGS__)

/* Returns what was written, not what would have been; @size is not 0. */
#define scnprintf(buf, size, ...) \
	min_t(int, snprintf(buf, size, __VA_ARGS__), (size) - 1)

#define sysfs_streq(a, b)	(!strcmp(a, b))

static inline int kstrtoul(const char *text, unsigned int base, unsigned long *value)
{
	char *end;

	errno = 0;
	*value = strtoul(text, &end, base);
	return end == text || *end || strchr(text, '-') ? -EINVAL : -errno;
}

/* The kernel's needs no message. */
#undef static_assert
#define static_assert(expr, ...)	_Static_assert(expr, #expr)

#define GFP_KERNEL		0
#define __GFP_NOWARN		0
#define __GFP_NORETRY		1
#define __GFP_RETRY_MAYFAIL	2
#define GFP_KERNEL_ACCOUNT	4

/* The tests look at what the kernel would have been asked for. */
#ifdef FCPY_TEST_HOOKS
#define shim_ask(flags, whole)	(shim_context.gfp = (flags), shim_context.contiguous = (whole))
#else
#define shim_ask(flags, whole)	((void)0)
#endif

#define kvmalloc(size, gfp)	malloc(size)
#define kvcalloc(n, size, gfp)	(shim_ask(gfp, false), calloc(n, size))
#define kzalloc(size, gfp)	(shim_ask(gfp, true), calloc(1, size))
#define kfree(p)		free(p)
#define ksize(p)		malloc_usable_size(p)
#define ERR_PTR(err)		((void *)(long)(err))
#define kvfree(p)		free(p)
#define might_sleep()		((void)0)
#define cond_resched()		((void)0)

void migrate_disable(void);
void migrate_enable(void);

static inline u64 ktime_get_ns(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000000000ULL + now.tv_nsec;
}

/* As in the kernel, a store through a packed structure */
#define __shim_put(type, val, p) \
	(((struct { type x; } __attribute__((__packed__)) *)(p))->x = (val))
#define put_unaligned_le16(val, p)	__shim_put(u16, val, p)
#define put_unaligned_le32(val, p)	__shim_put(u32, val, p)
#define put_unaligned_le64(val, p)	__shim_put(u64, val, p)
#define put_unaligned_be16(val, p)	__shim_put(u16, __builtin_bswap16(val), p)
#define put_unaligned_be32(val, p)	__shim_put(u32, __builtin_bswap32(val), p)
#define put_unaligned_be64(val, p)	__shim_put(u64, __builtin_bswap64(val), p)
#define __shim_get(type, p)		({ type __v; __builtin_memcpy(&__v, p, sizeof(__v)); __v; })
#define get_unaligned_be16(p)		__builtin_bswap16(__shim_get(u16, p))
#define get_unaligned_be32(p)		__builtin_bswap32(__shim_get(u32, p))
#define get_unaligned_be64(p)		__builtin_bswap64(__shim_get(u64, p))

#define read_word_at_a_time(p)	__shim_get(unsigned long, p)

#define synchronize_rcu()	((void)0)

/* The context that every thread pretends to be in; see fcpy_set_gate(). */
struct task_struct {
	unsigned long thread_flags;
	unsigned int flags;
	unsigned long nvcsw, nivcsw;
};

struct shim_context {
	struct task_struct *task;
	unsigned int preempt_count;
	bool irqs_off;
	bool migration_disabled;

	/* Of the last allocation */
	unsigned int gfp;
	bool contiguous;
};

extern struct shim_context shim_context;

#define current			(shim_context.task)
#define test_thread_flag(flag)	(READ_ONCE(current->thread_flags) >> (flag) & 1)
#define PF_KTHREAD		0x00200000

#define HARDIRQ_MASK		0x000f0000
#define NMI_MASK		0x00f00000
#define preempt_count()		READ_ONCE(shim_context.preempt_count)
#define softirq_count()		0
#define preempt_disable()	barrier()
#define preempt_enable()	barrier()

/* Every thread pretends to be on one CPU, too. */
#define DECLARE_PER_CPU(type, name)	extern type name
#define DEFINE_PER_CPU(type, name)	type name
#define this_cpu_read(name)		READ_ONCE(name)
#define this_cpu_write(name, val)	WRITE_ONCE(name, val)

#include <shim_arch.h>

/* Reads the CPU's features. */
void shim_cpu_init(void);

#endif /* _SHIM_H */
