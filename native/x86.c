// SPDX-License-Identifier: GPL-2.0-only
/*
 * The kernel's x86-64 FPU sections and CPU features, in user space.
 *
 * A section does the work that it does in Debian's 6.12, debug checks
 * included. The kernel restores the registers once, on the way back to user
 * space; here every cold section does, which overcharges a call of many chunks.
 */

#include <shim.h>

#include "fpu.h"
#include "simd.h"

struct cpuinfo_x86 boot_cpu_data;
static u64 xfeatures;
static bool has_xsavec;

/* Not static, or the compiler would drop the stores that nothing reads. */
__thread struct shim_fpu {
	unsigned int preempt_count;
	bool in_section;
	bool saved;
	void *owner;
	/* Up to the last AVX-512 register, in either format */
	u8 registers[2688] __aligned(64);
} shim_fpu;

static void read_leaf(u32 leaf, u32 subleaf, u32 regs[4])
{
	memset(regs, 0, 4 * sizeof(*regs));
	__get_cpuid_count(leaf, subleaf, &regs[0], &regs[1], &regs[2], &regs[3]);
}

void shim_cpu_init(void)
{
	struct cpuinfo_x86 *c = &boot_cpu_data;
	u32 regs[4], name[13] = { };

	read_leaf(0, 0, regs);
	c->x86_vendor = regs[1] == signature_AMD_ebx ? X86_VENDOR_AMD :
			regs[1] == signature_INTEL_ebx ? X86_VENDOR_INTEL :
			X86_VENDOR_UNKNOWN;
	read_leaf(1, 0, regs);
	c->x86 = (regs[0] >> 8 & 0xf) + (regs[0] >> 20 & 0xff);
	c->x86_capability[CPUID_1_ECX] = regs[2];
	read_leaf(7, 0, regs);
	c->x86_capability[CPUID_7_0_EBX] = regs[1];
	c->x86_capability[CPUID_7_0_EDX] = regs[3];
	read_leaf(7, 1, regs);
	c->x86_capability[CPUID_7_1_EAX] = regs[0];
	read_leaf(0x80000001, 0, regs);
	c->x86_capability[CPUID_8000_0001_ECX] = regs[2];
	read_leaf(0x80000008, 0, regs);
	c->x86_capability[CPUID_8000_0008_EBX] = regs[1];
	c->x86_capability[CPUID_LNX] =
		IS_ENABLED(CONFIG_MITIGATION_SRSO) << X86_FEATURE_SRSO % 32;

	for (int i = 0; i < 3; i++)
		read_leaf(0x80000002 + i, 0, name + 4 * i);
	memcpy(c->x86_model_id, name, sizeof(name));
	for (size_t n = strlen(c->x86_model_id); n && c->x86_model_id[n - 1] == ' ';)
		c->x86_model_id[--n] = '\0';

	if (!boot_cpu_has(X86_FEATURE_OSXSAVE))
		return;
	asm("xgetbv" : "=a" (regs[0]), "=d" (regs[3]) : "c" (0));
	xfeatures = regs[0] & (XFEATURE_MASK_FP | XFEATURE_MASK_SSE |
			       XFEATURE_MASK_YMM | XFEATURE_MASK_AVX512);
	read_leaf(0xd, 1, regs);
	has_xsavec = regs[0] & bit_XSAVEC;
}

int cpu_has_xfeatures(u64 needed, const char **missing)
{
	return !(needed & ~xfeatures);
}

void fcpy_set_gate(enum fcpy_gate mode)
{
	current->thread_flags = mode == FCPY_GATE_COLD ? 0 : 1UL << TIF_NEED_FPU_LOAD;
	fcpy_mark_section();
	shim_context.irqs_off = mode == FCPY_GATE_OFF;
}

static noinline void save_registers(void)
{
	if (has_xsavec)
		asm volatile("xsavec64 %0" : "+m" (shim_fpu.registers) : "a" (xfeatures), "d" (0));
	else if (xfeatures)
		asm volatile("xsave64 %0" : "+m" (shim_fpu.registers) : "a" (xfeatures), "d" (0));
	else
		asm volatile("fxsave64 %0" : "+m" (shim_fpu.registers));
	shim_fpu.saved = true;
}

static noinline void restore_registers(void)
{
	if (xfeatures)
		asm volatile("xrstor64 %0" : : "m" (shim_fpu.registers), "a" (xfeatures), "d" (0));
	else
		asm volatile("fxrstor64 %0" : : "m" (shim_fpu.registers));
	shim_fpu.saved = false;
}

static __always_inline bool usable(void)
{
	return !(preempt_count() & (NMI_MASK | HARDIRQ_MASK)) && !shim_fpu.in_section;
}

bool irq_fpu_usable(void)
{
	return usable();
}

void kernel_fpu_begin_mask(unsigned int mask)
{
	shim_fpu.preempt_count++;
	if (!usable() || shim_context.irqs_off)
		abort();
	shim_fpu.in_section = true;
	if (!(current->flags & (PF_KTHREAD | PF_USER_WORKER)) && !test_thread_flag(TIF_NEED_FPU_LOAD))
		save_registers();
	shim_fpu.owner = NULL;
}

void kernel_fpu_end(void)
{
	if (!shim_fpu.in_section)
		abort();
	shim_fpu.in_section = false;
	shim_fpu.preempt_count--;
	if (unlikely(shim_fpu.saved))
		restore_registers();
}
