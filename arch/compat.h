/* SPDX-License-Identifier: GPL-2.0-only */
/* Every difference between the supported kernels. */
#ifndef _FCPY_COMPAT_H
#define _FCPY_COMPAT_H

#include <linux/version.h>

#if KERNEL_VERSION(6, 1, 0) > LINUX_VERSION_CODE
#error "fastcopy needs Linux 6.1 or later"
#endif

#if KERNEL_VERSION(6, 12, 0) <= LINUX_VERSION_CODE
#include <linux/unaligned.h>
#else
#include <asm/unaligned.h>
#endif

/* cpuid() has had this header since 6.15, and <asm/processor.h> has dropped it. */
#if defined(CONFIG_X86) && KERNEL_VERSION(6, 15, 0) <= LINUX_VERSION_CODE
#include <asm/cpuid/api.h>
#endif

#ifdef CONFIG_ARM64
#include <linux/preempt.h>
#include <linux/thread_info.h>
#include <asm/neon.h>
#include <asm/simd.h>

/* From 6.19 the caller of a NEON section lends it room for the registers. */
#ifdef scoped_ksimd
#define fcpy_neon_state		user_fpsimd_state
#define fcpy_neon_begin(state)	kernel_neon_begin(state)
#define fcpy_neon_end(state)	kernel_neon_end(state)
#else
struct fcpy_neon_state {
};

#define fcpy_neon_begin(state)	kernel_neon_begin()
#define fcpy_neon_end(state)	kernel_neon_end()
#endif

/*
 * Whether the caller may be in a NEON section that may_use_simd() does not
 * know of. That is so since sections became preemptible, in 6.8: a task's sets
 * a flag, and a softirq's leaves no trace, unless softirqs are threads.
 */
static __always_inline bool fcpy_neon_may_be_open(void)
{
#ifdef TIF_KERNEL_FPSTATE
	return test_thread_flag(TIF_KERNEL_FPSTATE) ||
	       (!IS_ENABLED(CONFIG_PREEMPT_RT) && in_serving_softirq());
#else
	return false;
#endif
}

/* From 6.13 memmove() and memset() use the CPU's copy and set instructions. */
#ifdef CONFIG_AS_HAS_MOPS
#define FCPY_KERNEL_HAS_MOPS	1
#define fcpy_kernel_uses_mops()	cpu_have_named_feature(MOPS)
#else
#define FCPY_KERNEL_HAS_MOPS	0
#define fcpy_kernel_uses_mops()	false
#endif

/* Came to 6.1 in a stable update. */
#ifndef __uninitialized
#define __uninitialized
#endif
#endif /* CONFIG_ARM64 */

/* For the tests, on x86. The APIC driver's methods became static calls in 6.6. */
#if KERNEL_VERSION(6, 6, 0) > LINUX_VERSION_CODE
#define fcpy_send_nmi(cpus)	apic->send_IPI_mask(cpus, NMI_VECTOR)
#else
#define fcpy_send_nmi(cpus)	__apic_send_IPI_mask(cpus, NMI_VECTOR)
#endif

#endif /* _FCPY_COMPAT_H */
