/* SPDX-License-Identifier: GPL-2.0-only */
/* The x86-64 half of the gate: SIMD sections and calls of vector bodies. */
#ifndef _FCPY_SIMD_H
#define _FCPY_SIMD_H

#include <linux/irqflags.h>
#include <linux/percpu.h>
#include <linux/preempt.h>
#include <linux/sched.h>
#include <asm/cpufeature.h>
#include <asm/fpu/api.h>

#include "backend.h"
#include "compat.h"

FCPY_DECLARE_VECTOR_BODIES(sse2);
FCPY_DECLARE_VECTOR_BODIES(avx2);
FCPY_DECLARE_VECTOR_BODIES(avx512);

/* What the entry of a compare or search has looked at before the long path */
#define FCPY_ENTRY_LEAD	64

/*
 * No race puts the warm thresholds of compares and searches below these. The lead of
 * a compare grows with the threshold. A shorter one would not gain on the kernel's
 * loop what a section costs, for a call that ends just after it.
 */
#define FCPY_COMPARE_LEAST	896
#define FCPY_SEARCH_LEAST	FCPY_THRESHOLD_MIN

/* Calls the vector body of the tier in use; only inside a section. */
#define fcpy_vector(name, ...)						\
	(!FCPY_HAVE_AVX2 || unlikely(fcpy_tier == FCPY_TIER_AVX512) ?	\
		fcpy_##name##_avx512(__VA_ARGS__) :			\
	 !FCPY_HAVE_SSE2 || likely(fcpy_tier == FCPY_TIER_AVX2) ?	\
		fcpy_##name##_avx2(__VA_ARGS__) :			\
		fcpy_##name##_sse2(__VA_ARGS__))

/* Whether vectors can look bytes up in a table. SSE2 alone cannot. */
#define fcpy_can_shuffle()	boot_cpu_has(X86_FEATURE_SSSE3)

#ifdef CONFIG_UML
/*
 * The host keeps each task's registers, and saves them around an interrupt. So
 * a section is never cold, and one that the caller has opened leaves no trace.
 */
static __always_inline bool fcpy_simd_warm(void)
{
	return true;
}

#define kernel_fpu_begin_mask(mask)	kernel_fpu_begin()
#define fcpy_mark_section()		do { } while (0)
#else
/* Kernel threads, and the workers of io_uring and vhost, never enter user space. */
#ifdef PF_USER_WORKER
#define FCPY_PF_NO_USER_REGISTERS	(PF_KTHREAD | PF_USER_WORKER)
#else
#define FCPY_PF_NO_USER_REGISTERS	(PF_KTHREAD | PF_IO_WORKER)
#endif

/* A number that stays the same until this task is switched out. A clash is harmless. */
static __always_inline unsigned long fcpy_time_slice(void)
{
	return (unsigned long)current + current->nvcsw + current->nivcsw;
}

DECLARE_PER_CPU(unsigned long, fcpy_last_section);

#define fcpy_mark_section()	this_cpu_write(fcpy_last_section, fcpy_time_slice())

/*
 * A hint, valid in any context: a section would cause no save and no restore.
 * A task that has slept has the flag, but may still own the registers, and then
 * only a section would make it load them again. So it is cold until it has one.
 */
static __always_inline bool fcpy_simd_warm(void)
{
	return (test_thread_flag(TIF_NEED_FPU_LOAD) &&
		this_cpu_read(fcpy_last_section) == fcpy_time_slice()) ||
	       (current->flags & FCPY_PF_NO_USER_REGISTERS);
}
#endif

/*
 * irq_fpu_usable() warns in NMI. With interrupts off it says yes even where
 * the registers are not the task's, as when KVM has loaded a guest's.
 */
static __always_inline bool fcpy_context_allows_simd(void)
{
	return !(preempt_count() & (NMI_MASK | HARDIRQ_MASK)) && !irqs_disabled();
}

/* In such a context: whether the caller has no section of its own open */
static __always_inline bool fcpy_no_section_open(void)
{
	return !fcpy_fpu_query_may_warn() && irq_fpu_usable();
}

/* What a section keeps on the stack: on x86, nothing. */
struct fcpy_simd_state {
};

static __always_inline void fcpy_simd_begin(struct fcpy_simd_state *state)
{
	/* Integer code needs neither MXCSR nor the x87 set up. */
	kernel_fpu_begin_mask(0);
	fcpy_mark_section();
}

static __always_inline void fcpy_simd_end(struct fcpy_simd_state *state)
{
	kernel_fpu_end();
}

#endif /* _FCPY_SIMD_H */
