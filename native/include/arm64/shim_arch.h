/* SPDX-License-Identifier: GPL-2.0-only */
/* The arm64 part of the shim: CPU features and NEON. */
#ifndef _SHIM_ARCH_H
#define _SHIM_ARCH_H

#include <sys/auxv.h>

#define read_sysreg(name) ({						\
	u64 _value;							\
									\
	__asm__ __volatile__("mrs %0, " #name : "=r" (_value));		\
	_value;								\
})

#define cpu_have_named_feature(name)	(getauxval(AT_HWCAP) & HWCAP_##name)

/* Linux lets user space read this register, and says so in a feature bit. */
#define read_cpuid_id()	(cpu_have_named_feature(CPUID) ? read_sysreg(midr_el1) : ~0U)

#define MIDR_IMPLEMENTOR(midr)	((midr) >> 24 & 0xff)
#define MIDR_PARTNUM(midr)	((midr) >> 4 & 0xfff)

#define __memmove		memmove
#define __memset		memset

#define TIF_FOREIGN_FPSTATE	3

/* Stands for TIF_KERNEL_FPSTATE, since here the threads share one task. */
extern __thread unsigned long shim_neon_flags __attribute__((__tls_model__("local-exec")));

static __always_inline bool irqs_disabled(void)
{
	return READ_ONCE(shim_context.irqs_off);
}

/* Inline, as the kernel's is */
static __always_inline bool may_use_simd(void)
{
	return !(preempt_count() & (NMI_MASK | HARDIRQ_MASK)) && !irqs_disabled() &&
	       !READ_ONCE(shim_neon_flags);
}

void kernel_neon_begin(void);
void kernel_neon_end(void);

#endif /* _SHIM_ARCH_H */
