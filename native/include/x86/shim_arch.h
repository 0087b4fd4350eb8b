/* SPDX-License-Identifier: GPL-2.0-only */
/* The x86-64 part of the shim: CPU features and the FPU. */
#ifndef _SHIM_ARCH_H
#define _SHIM_ARCH_H

#include <cpuid.h>

enum { X86_VENDOR_INTEL, X86_VENDOR_AMD, X86_VENDOR_UNKNOWN };

/* The CPUID registers that hold features: leaf, subleaf if any, register */
enum { CPUID_1_ECX, CPUID_7_0_EBX, CPUID_7_0_EDX, CPUID_7_1_EAX, CPUID_8000_0001_ECX,
	CPUID_8000_0008_EBX, CPUID_LNX, NCAPINTS };

#define X86_FEATURE_XMM3	(CPUID_1_ECX * 32 + 0)
#define X86_FEATURE_SSSE3	(CPUID_1_ECX * 32 + 9)
#define X86_FEATURE_FMA		(CPUID_1_ECX * 32 + 12)
#define X86_FEATURE_CX16	(CPUID_1_ECX * 32 + 13)
#define X86_FEATURE_XMM4_1	(CPUID_1_ECX * 32 + 19)
#define X86_FEATURE_XMM4_2	(CPUID_1_ECX * 32 + 20)
#define X86_FEATURE_MOVBE	(CPUID_1_ECX * 32 + 22)
#define X86_FEATURE_POPCNT	(CPUID_1_ECX * 32 + 23)
#define X86_FEATURE_OSXSAVE	(CPUID_1_ECX * 32 + 27)
#define X86_FEATURE_AVX		(CPUID_1_ECX * 32 + 28)
#define X86_FEATURE_F16C	(CPUID_1_ECX * 32 + 29)
#define X86_FEATURE_HYPERVISOR	(CPUID_1_ECX * 32 + 31)
#define X86_FEATURE_BMI1	(CPUID_7_0_EBX * 32 + 3)
#define X86_FEATURE_AVX2	(CPUID_7_0_EBX * 32 + 5)
#define X86_FEATURE_BMI2	(CPUID_7_0_EBX * 32 + 8)
#define X86_FEATURE_ERMS	(CPUID_7_0_EBX * 32 + 9)
#define X86_FEATURE_AVX512F	(CPUID_7_0_EBX * 32 + 16)
#define X86_FEATURE_AVX512DQ	(CPUID_7_0_EBX * 32 + 17)
#define X86_FEATURE_CLFLUSHOPT	(CPUID_7_0_EBX * 32 + 23)
#define X86_FEATURE_AVX512CD	(CPUID_7_0_EBX * 32 + 28)
#define X86_FEATURE_AVX512BW	(CPUID_7_0_EBX * 32 + 30)
#define X86_FEATURE_AVX512VL	(CPUID_7_0_EBX * 32 + 31)
#define X86_FEATURE_FSRM	(CPUID_7_0_EDX * 32 + 4)
#define X86_FEATURE_AVX_VNNI	(CPUID_7_1_EAX * 32 + 4)
#define X86_FEATURE_FSRS	(CPUID_7_1_EAX * 32 + 11)
#define X86_FEATURE_LAHF_LM	(CPUID_8000_0001_ECX * 32 + 0)
#define X86_FEATURE_ABM		(CPUID_8000_0001_ECX * 32 + 5)
#define X86_FEATURE_CLZERO	(CPUID_8000_0008_EBX * 32 + 0)

/* Not in CPUID: the kernel sets these as it turns a mitigation on. */
#define X86_FEATURE_SRSO	(CPUID_LNX * 32 + 0)
#define X86_FEATURE_SRSO_ALIAS	(CPUID_LNX * 32 + 1)

#define XFEATURE_MASK_FP	0x01
#define XFEATURE_MASK_SSE	0x02
#define XFEATURE_MASK_YMM	0x04
#define XFEATURE_MASK_AVX512	0xe0

struct cpuinfo_x86 {
	u8 x86_vendor;
	u8 x86;
	u32 x86_capability[NCAPINTS];
	char x86_model_id[64];
};

extern struct cpuinfo_x86 boot_cpu_data;

#define boot_cpu_has(feature) \
	(boot_cpu_data.x86_capability[(feature) / 32] >> (feature) % 32 & 1)
#define cpuid(leaf, a, b, c, d)	__cpuid(leaf, *(a), *(b), *(c), *(d))

int cpu_has_xfeatures(u64 needed, const char **missing);

#define TIF_NEED_FPU_LOAD	14
#define PF_USER_WORKER		0x00004000

/* Reads the flags as the kernel does, for the cost; user space cannot cli. */
static __always_inline bool irqs_disabled(void)
{
	return !(__builtin_ia32_readeflags_u64() & 0x200) || shim_context.irqs_off;
}

#undef mb
/* As the kernel's: a locked instruction need not wait for CLFLUSHOPT. */
#define mb()			asm volatile("mfence" : : : "memory")

bool irq_fpu_usable(void);
void kernel_fpu_begin_mask(unsigned int mask);
void kernel_fpu_end(void);

#endif /* _SHIM_ARCH_H */
