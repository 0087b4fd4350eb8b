// SPDX-License-Identifier: GPL-2.0-only
/* What an arm64 CPU can run, and from which lengths NEON pays on it. */
#include <linux/cache.h>
#include <linux/init.h>
#include <linux/kernel.h>
#include <asm/cpufeature.h>
#include <asm/cputype.h>
#include <asm/sysreg.h>

#include "compat.h"
#include "cpu.h"

/* QEMU's own CPU has the implementer code that Arm reserves for software. */
#define IMPLEMENTER_SOFTWARE	0x00

/* Before version 9, QEMU's timer runs at this rate whatever CPU it plays. */
#define QEMU_TIMER_HZ		62500000

#define THRESHOLDS(family, warm, cold) \
	[FC_WARM(family)] = (warm), [FC_COLD(family)] = (cold)

/*
 * The thresholds come from docs/arm64-model.md, with a margin for what the
 * model undercharges: a section's atomic operations, and a cold one's misses.
 *
 * A pair of general registers is as wide as a vector. So NEON wins for certain
 * only where arithmetic is the limit, and elsewhere the defaults stay where a
 * section that gains nothing costs under 5%.
 */
static const size_t defaults[FC_NR_THRESHOLDS] = {
	THRESHOLDS(FC_COPY, FC_NEVER, FC_NEVER),
	THRESHOLDS(FC_FILL, FC_NEVER, FC_NEVER),
	THRESHOLDS(FC_COMPARE, 8192, 65536),
	THRESHOLDS(FC_SEARCH, 768, 4096),
	THRESHOLDS(FC_COUNT, 256, 2048),
	THRESHOLDS(FC_SUBSTRING, 512, 2048),
	THRESHOLDS(FC_SWAP, 8192, 65536),
};

/* For a core whose loads and stores are twice as fast through NEON */
static const size_t wide_neon[FC_NR_THRESHOLDS] = {
	THRESHOLDS(FC_COPY, 1024, 16384),
	THRESHOLDS(FC_COMPARE, 1024, 16384),
	THRESHOLDS(FC_SWAP, 1024, 16384),
};

/* For a core whose general registers already fill its load and store units */
static const size_t wide_gpr[FC_NR_THRESHOLDS] = {
	THRESHOLDS(FC_COMPARE, FC_NEVER, FC_NEVER),
	THRESHOLDS(FC_SWAP, FC_NEVER, FC_NEVER),
};

static const struct core {
	u8 implementer;
	u16 part;
	const char *name;
	const size_t *thresholds;	/* 0 stands for the default */
} cores[] = {
	{ 0x41, 0xd0c, "Neoverse N1", wide_neon },
	{ 0x41, 0xd4f, "Neoverse V2", wide_gpr },
	{ 0x51, 0xc00, "Falkor", wide_gpr },
};

/* Of the CPU that loaded the module: on a mix of cores, any one of them. */
static u32 midr __ro_after_init;
static const size_t *thresholds __ro_after_init = defaults;
static char name[64] __ro_after_init;

int __init fc_cpu_init(void)
{
	const char *known = "arm64";
	unsigned int implementer, part;

	midr = read_cpuid_id();
	implementer = MIDR_IMPLEMENTOR(midr);
	part = MIDR_PARTNUM(midr);
	for (size_t i = 0; i < ARRAY_SIZE(cores); i++) {
		if (cores[i].implementer == implementer && cores[i].part == part) {
			known = cores[i].name;
			thresholds = cores[i].thresholds;
		}
	}
	snprintf(name, sizeof(name), "%s (implementer 0x%02x, part 0x%03x)",
		 known, implementer, part);
	return 0;
}

bool fc_cpu_has_tier(enum fc_tier tier)
{
	return tier == FC_TIER_GPR ||
	       (tier == FC_TIER_NEON && cpu_have_named_feature(ASIMD));
}

bool fc_cpu_prefers_tier(enum fc_tier tier)
{
	return true;
}

size_t fc_cpu_threshold(enum fc_tier tier, unsigned int which)
{
	/* Without a model of MOPS, trust the kernel's choice to use it. */
	if (which >= FC_STRING(FC_COPY))
		return fc_kernel_uses_mops() ? FC_THRESHOLD_MIN : FC_NEVER;

	return thresholds[which] ?: defaults[which];
}

const char *fc_cpu_name(void)
{
	return name;
}

bool fc_cpu_emulated(void)
{
	return MIDR_IMPLEMENTOR(midr) == IMPLEMENTER_SOFTWARE ||
	       read_sysreg(cntfrq_el0) == QEMU_TIMER_HZ;
}
