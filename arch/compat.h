/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The differences between kernels that the core meets. Vendors backport without
 * raising the version, so a version only ever vouches for what is there.
 */
#ifndef _FCPY_COMPAT_H
#define _FCPY_COMPAT_H

#include <linux/version.h>

#if KERNEL_VERSION(5, 10, 0) > LINUX_VERSION_CODE
#error "fastcopy needs Linux 5.10 or later"
#endif

#define FCPY_SINCE(major, minor)	(KERNEL_VERSION(major, minor, 0) <= LINUX_VERSION_CODE)

/* Sparse cannot look for a header, so it goes by the version that brought it. */
#ifdef __CHECKER__
#define FCPY_HAS_HEADER(name, major, minor)	FCPY_SINCE(major, minor)
#else
#define FCPY_HAS_HEADER(name, major, minor)	__has_include(name)
#endif

#ifdef __ASSEMBLER__

#include <linux/linkage.h>

#if FCPY_HAS_HEADER("linux/cfi_types.h", 6, 1)
#include <linux/cfi_types.h>
#else
#define SYM_TYPED_FUNC_START(name)	SYM_FUNC_START(name)
#endif

/* Came in 5.18. */
#ifndef SYM_FUNC_ALIAS
.macro fcpy_alias alias, name
	.globl	\alias
	.set	\alias, \name
.endm

#define SYM_FUNC_ALIAS(alias, name)	fcpy_alias alias, name
#endif

/* Came with return thunks, in stable updates. */
#if defined(CONFIG_X86) && !defined(RET)
#define RET	ret
#endif

#else /* __ASSEMBLER__ */

#include <linux/compiler.h>
#include <linux/types.h>

#if FCPY_HAS_HEADER("linux/unaligned.h", 6, 12)
#include <linux/unaligned.h>
#else
#include <asm/unaligned.h>
#endif

/* Came to 6.1 in a stable update. */
#ifndef __uninitialized
#define __uninitialized
#endif

/*
 * Keeps the task on its CPU, though it may sleep. In 5.10 migrate_disable() also
 * forbids sleeping, so there the task is left free to move between two samples.
 */
#if FCPY_SINCE(5, 11)
#include <linux/sched.h>
#define fcpy_stay_on_cpu()	migrate_disable()
#define fcpy_leave_cpu()	migrate_enable()
#else
#define fcpy_stay_on_cpu()	do { } while (0)
#define fcpy_leave_cpu()	do { } while (0)
#endif

/* Local mappings came in 5.11. Atomic ones are as good for a short while. */
#if FCPY_SINCE(5, 11)
#define fcpy_kmap(page)		kmap_local_page(page)
#define fcpy_kunmap(address)	kunmap_local(address)
#else
#define fcpy_kmap(page)		kmap_atomic(page)
#define fcpy_kunmap(address)	kunmap_atomic(address)
#endif

/* From 6.12 they may lie in a device's memory. In a backport, such a fragment has no page. */
#if FCPY_SINCE(6, 12)
#define fcpy_skb_frags_readable(skb)	skb_frags_readable(skb)
#else
#define fcpy_skb_frags_readable(skb)	true
#endif

/* For the KUnit module. Before 6.5 a fragment is a bio_vec. */
#if FCPY_SINCE(6, 5)
#define fcpy_skb_frag_fill(frag, page, offset, len) \
	skb_frag_fill_page_desc(frag, page, offset, len)
#else
#define fcpy_skb_frag_fill(frag, page, offset, len) \
	(*(frag) = (skb_frag_t){ .bv_page = (page), .bv_len = (len), .bv_offset = (offset) })
#endif

#ifdef CONFIG_X86
#include <asm/cpufeature.h>
#include <asm/fpu/api.h>

/* cpuid() has had this header since 6.15, and <asm/processor.h> has dropped it. */
#if FCPY_HAS_HEADER("asm/cpuid/api.h", 6, 15)
#include <asm/cpuid/api.h>
#endif

/* The first releases of 5.10 always set up MXCSR and the x87. */
#ifndef KFPU_387
#define kernel_fpu_begin_mask(mask)	kernel_fpu_begin()
#endif

/* Named in 5.12. The word that has it is older, and holds AVX512_BF16 next to it. */
#ifndef X86_FEATURE_AVX_VNNI
#define X86_FEATURE_AVX_VNNI	(X86_FEATURE_AVX512_BF16 - 1)
#endif

/*
 * Whether irq_fpu_usable() says no inside a section. Before a fix of May 2022 it
 * always told a task yes, and a second section would overwrite the caller's
 * registers. Nothing shows a backport, so ask. For a task that has none open.
 */
static inline bool fcpy_kernel_tracks_sections(void)
{
	bool tracks;

	if (FCPY_SINCE(5, 18))
		return true;
	kernel_fpu_begin();
	tracks = !irq_fpu_usable();
	kernel_fpu_end();
	return tracks;
}
#else
#define fcpy_kernel_tracks_sections()	true
#endif /* CONFIG_X86 */

/*
 * Whether irq_fpu_usable() might warn, as it does in 6.15 if a task or softirq asks
 * inside a section. A section disables softirqs there, or on PREEMPT_RT preemption.
 */
#if defined(CONFIG_X86_DEBUG_FPU) && FCPY_SINCE(6, 15) && !FCPY_SINCE(6, 16)
#define fcpy_fpu_query_may_warn() \
	(IS_ENABLED(CONFIG_PREEMPT_RT) ? preempt_count() : softirq_count())
#else
#define fcpy_fpu_query_may_warn()	false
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
#endif /* CONFIG_ARM64 */

/* For the KUnit module, on x86. The APIC driver's methods became static calls in 6.6. */
#if !FCPY_SINCE(6, 6)
#define fcpy_send_nmi(cpus)	apic->send_IPI_mask(cpus, NMI_VECTOR)
#else
#define fcpy_send_nmi(cpus)	__apic_send_IPI_mask(cpus, NMI_VECTOR)
#endif

#endif /* __ASSEMBLER__ */

#endif /* _FCPY_COMPAT_H */
