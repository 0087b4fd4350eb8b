// SPDX-License-Identifier: GPL-2.0-only
/* What an arm64 CPU can run, and from which lengths NEON pays on it. */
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

static const size_t thresholds[FC_NR_THRESHOLDS] = {
	[FC_WARM(FC_COPY)]	= FC_NEVER,
	[FC_COLD(FC_COPY)]	= FC_NEVER,
	[FC_WARM(FC_FILL)]	= FC_NEVER,
	[FC_COLD(FC_FILL)]	= FC_NEVER,
	[FC_WARM(FC_COMPARE)]	= 1024,
	[FC_COLD(FC_COMPARE)]	= 8192,
	[FC_WARM(FC_SEARCH)]	= 512,
	[FC_COLD(FC_SEARCH)]	= 4096,
	[FC_WARM(FC_COUNT)]	= 256,
	[FC_COLD(FC_COUNT)]	= 2048,
	[FC_WARM(FC_SUBSTRING)]	= 256,
	[FC_COLD(FC_SUBSTRING)]	= 2048,
	[FC_WARM(FC_SWAP)]	= 1024,
	[FC_COLD(FC_SWAP)]	= 8192,
};

static u32 midr;
static char name[48];

int __init fc_cpu_init(void)
{
	midr = read_cpuid_id();
	snprintf(name, sizeof(name), "implementer 0x%02x part 0x%03x r%up%u",
		 (u32)MIDR_IMPLEMENTOR(midr), (u32)MIDR_PARTNUM(midr),
		 (u32)MIDR_VARIANT(midr), (u32)MIDR_REVISION(midr));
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
	/* A CPU with instructions for the job should know its own best way. */
	if (which >= FC_STRING(FC_COPY))
		return fc_kernel_uses_mops() ? FC_THRESHOLD_MIN : FC_NEVER;

	return thresholds[which];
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
