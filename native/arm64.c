// SPDX-License-Identifier: GPL-2.0-only
/*
 * The kernel's arm64 NEON sections, in user space.
 *
 * A section does the work that it does in 6.12: softirqs are masked around its
 * start, and thread flags change atomically three times. The kernel restores
 * the registers once, on the way back to user space; here every cold section
 * does, which overcharges a call of many chunks.
 */

#include <shim.h>

#include "fpu.h"

#define IN_SECTION	1UL
#define FOREIGN		2UL
#define SOFTIRQS_MASKED	0x200

__thread unsigned long shim_neon_flags;

/* Not static, or the compiler would drop the stores that nothing reads. */
__thread struct shim_fpu {
	u8 registers[32 * 16] __aligned(16);
	u64 fpsr, fpcr;
	void *owner;
	unsigned int preempt_count;
	bool softirq_pending;
	bool saved;
} shim_fpu;

void shim_cpu_init(void)
{
}

void fcpy_set_gate(enum fcpy_gate mode)
{
	current->thread_flags = mode == FCPY_GATE_COLD ? 0 : 1UL << TIF_FOREIGN_FPSTATE;
	shim_context.irqs_off = mode == FCPY_GATE_OFF;
}

#define PAIR(op, a, b)	op " q" #a ", q" #b ", [%1, 16 * " #a "]\n"
#define ALL_REGISTERS(op)						\
	PAIR(op, 0, 1) PAIR(op, 2, 3) PAIR(op, 4, 5) PAIR(op, 6, 7)	\
	PAIR(op, 8, 9) PAIR(op, 10, 11) PAIR(op, 12, 13) PAIR(op, 14, 15) \
	PAIR(op, 16, 17) PAIR(op, 18, 19) PAIR(op, 20, 21) PAIR(op, 22, 23) \
	PAIR(op, 24, 25) PAIR(op, 26, 27) PAIR(op, 28, 29) PAIR(op, 30, 31)

static noinline void save_user_state(void)
{
	if (test_thread_flag(TIF_FOREIGN_FPSTATE))
		return;
	asm volatile(ALL_REGISTERS("stp")
		     : "=m" (shim_fpu.registers) : "r" (shim_fpu.registers));
	shim_fpu.fpsr = read_sysreg(fpsr);
	shim_fpu.fpcr = read_sysreg(fpcr);
	shim_fpu.saved = true;
}

static noinline void restore_user_state(void)
{
	asm volatile(ALL_REGISTERS("ldp")
		     : : "m" (shim_fpu.registers), "r" (shim_fpu.registers));
	asm volatile("msr fpsr, %0" : : "r" (shim_fpu.fpsr));
	if (read_sysreg(fpcr) != shim_fpu.fpcr)
		abort();
	shim_fpu.saved = false;
}

static noinline void unmask_softirqs(void)
{
	shim_fpu.preempt_count -= SOFTIRQS_MASKED;
	if (READ_ONCE(shim_fpu.softirq_pending))
		abort();
}

void kernel_neon_begin(void)
{
	if (!may_use_simd())
		abort();
	shim_fpu.preempt_count += SOFTIRQS_MASKED;
	save_user_state();
	__atomic_fetch_or(&shim_neon_flags, IN_SECTION, __ATOMIC_RELAXED);
	shim_fpu.owner = NULL;
	__atomic_fetch_or(&shim_neon_flags, FOREIGN, __ATOMIC_RELAXED);
	unmask_softirqs();
}

void kernel_neon_end(void)
{
	if (!__atomic_fetch_and(&shim_neon_flags, 0, __ATOMIC_RELAXED))
		abort();
	if (unlikely(shim_fpu.saved))
		restore_user_state();
}
