// SPDX-License-Identifier: GPL-2.0-only
/* What an arm64 CPU can run, and from which lengths NEON pays on it. */
#include <linux/cache.h>
#include <linux/kernel.h>
#include <asm/cpufeature.h>
#include <asm/cputype.h>
#include <asm/sysreg.h>

#include "compat.h"
#include "cpu.h"
#include "simd.h"

/* QEMU's own CPU has the implementer code that Arm reserves for software. */
#define IMPLEMENTER_SOFTWARE	0x00

/* Before version 9, QEMU's timer runs at this rate whatever CPU it plays. */
#define QEMU_TIMER_HZ		62500000

/*
 * The thresholds come from "make bench-model", with a margin for what the
 * model undercharges: a section's atomic operations, and a cold one's misses.
 *
 * A pair of general registers is as wide as a vector. So NEON wins for certain
 * only where arithmetic is the limit, and elsewhere the defaults stay where a
 * section that gains nothing costs under 5%.
 */
static void any_core(struct fcpy_plan *plan)
{
	plan->copy.section = (struct fcpy_thresholds){ FCPY_NEVER, FCPY_NEVER };
	plan->fill.section = (struct fcpy_thresholds){ FCPY_NEVER, FCPY_NEVER };
	plan->list = (struct fcpy_thresholds){ FCPY_NEVER, FCPY_NEVER };
	plan->compare = (struct fcpy_thresholds){ FCPY_COMPARE_LEAST, 65536 };
	plan->search = (struct fcpy_thresholds){ FCPY_SEARCH_LEAST, 8192 };
	plan->count = (struct fcpy_thresholds){ 256, 2048 };
	plan->substring = (struct fcpy_thresholds){ 512, 2048 };
	plan->swap = (struct fcpy_thresholds){ 8192, 65536 };
}

/* For a core whose loads and stores are twice as fast through NEON */
static void wide_neon(struct fcpy_plan *plan)
{
	plan->copy.section = (struct fcpy_thresholds){ 1024, 16384 };
	plan->list = (struct fcpy_thresholds){ 2048, 32768 };
	plan->compare.cold = 32768;
	plan->swap = (struct fcpy_thresholds){ 1024, 16384 };
}

/* For a core whose general registers already fill its load and store units */
static void wide_gpr(struct fcpy_plan *plan)
{
	plan->compare = (struct fcpy_thresholds){ FCPY_NEVER, FCPY_NEVER };
	plan->swap = (struct fcpy_thresholds){ FCPY_NEVER, FCPY_NEVER };
}

static const struct core {
	u8 implementer;
	u16 part;
	const char *name;
	void (*defaults)(struct fcpy_plan *plan);
} cores[] = {
	{ 0x41, 0xd0c, "Neoverse N1", wide_neon },
	{ 0x41, 0xd4f, "Neoverse V2", wide_gpr },
	{ 0x51, 0xc00, "Falkor", wide_gpr },
};

/* Of the CPU that loaded the module: on a mix of cores, any one of them. */
static u32 midr __read_mostly;
static const struct core *core __read_mostly;
static char name[64] __read_mostly;

int fcpy_cpu_init(void)
{
	unsigned int implementer, part;

	midr = read_cpuid_id();
	implementer = MIDR_IMPLEMENTOR(midr);
	part = MIDR_PARTNUM(midr);
	for (size_t i = 0; i < ARRAY_SIZE(cores); i++)
		if (cores[i].implementer == implementer && cores[i].part == part)
			core = &cores[i];
	snprintf(name, sizeof(name), "%s (implementer 0x%02x, part 0x%03x)",
		 core ? core->name : "arm64", implementer, part);
	return 0;
}

bool fcpy_cpu_has_tier(enum fcpy_tier tier)
{
	return tier == FCPY_TIER_GPR ||
	       (tier == FCPY_TIER_NEON && cpu_have_named_feature(ASIMD));
}

bool fcpy_cpu_prefers_tier(enum fcpy_tier tier)
{
	return true;
}

void fcpy_cpu_defaults(struct fcpy_plan *plan)
{
	any_core(plan);
	if (core)
		core->defaults(plan);
	if (fcpy_kernel_uses_mops()) {
		plan->copy.string = FCPY_THRESHOLD_MIN;
		plan->fill.string = FCPY_THRESHOLD_MIN;
	}
}

enum fcpy_string fcpy_cpu_string(bool fill)
{
	return fcpy_kernel_uses_mops() ? FCPY_STRING_ALWAYS : FCPY_STRING_NONE;
}

bool fcpy_cpu_evict(const void *p, size_t n)
{
	for (const u8 *line = p - (uintptr_t)p % FCPY_LINE; line < (const u8 *)p + n;
	     line += FCPY_LINE)
		asm volatile("dc civac, %0" : : "r" (line) : "memory");
	return true;
}

enum fcpy_returns fcpy_cpu_returns(void)
{
	return FCPY_RETURNS_PLAIN;
}

const char *fcpy_cpu_name(void)
{
	return name;
}

bool fcpy_cpu_emulated(void)
{
	return MIDR_IMPLEMENTOR(midr) == IMPLEMENTER_SOFTWARE ||
	       read_sysreg(cntfrq_el0) == QEMU_TIMER_HZ;
}
