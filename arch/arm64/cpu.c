// SPDX-License-Identifier: GPL-2.0-only
/* What an arm64 CPU can run, and from which lengths NEON pays on it. */
#include <linux/cache.h>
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

#define COMPARE_FLOOR		8192
#define SEARCH_FLOOR		2048

#define THRESHOLDS(family, warm, cold) \
	[FCPY_WARM(family)] = (warm), [FCPY_COLD(family)] = (cold)

/*
 * The thresholds come from "make bench-model", with a margin for what the
 * model undercharges: a section's atomic operations, and a cold one's misses.
 *
 * A pair of general registers is as wide as a vector. So NEON wins for certain
 * only where arithmetic is the limit, and elsewhere the defaults stay where a
 * section that gains nothing costs under 5%.
 */
static const size_t defaults[FCPY_NR_THRESHOLDS] = {
	THRESHOLDS(FCPY_COPY, FCPY_NEVER, FCPY_NEVER),
	THRESHOLDS(FCPY_FILL, FCPY_NEVER, FCPY_NEVER),
	THRESHOLDS(FCPY_COMPARE, COMPARE_FLOOR, 65536),
	THRESHOLDS(FCPY_SEARCH, SEARCH_FLOOR, 8192),
	THRESHOLDS(FCPY_COUNT, 256, 2048),
	THRESHOLDS(FCPY_SUBSTRING, 512, 2048),
	THRESHOLDS(FCPY_SWAP, 8192, 65536),
};

/* For a core whose loads and stores are twice as fast through NEON */
static const size_t wide_neon[FCPY_NR_THRESHOLDS] = {
	THRESHOLDS(FCPY_COPY, 1024, 16384),
	THRESHOLDS(FCPY_COMPARE, COMPARE_FLOOR, 32768),
	THRESHOLDS(FCPY_SWAP, 1024, 16384),
};

/* For a core whose general registers already fill its load and store units */
static const size_t wide_gpr[FCPY_NR_THRESHOLDS] = {
	THRESHOLDS(FCPY_COMPARE, FCPY_NEVER, FCPY_NEVER),
	THRESHOLDS(FCPY_SWAP, FCPY_NEVER, FCPY_NEVER),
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
static u32 midr __read_mostly;
static const size_t *thresholds __read_mostly = defaults;
static char name[64] __read_mostly;

int fcpy_cpu_init(void)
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

bool fcpy_cpu_has_tier(enum fcpy_tier tier)
{
	return tier == FCPY_TIER_GPR ||
	       (tier == FCPY_TIER_NEON && cpu_have_named_feature(ASIMD));
}

bool fcpy_cpu_prefers_tier(enum fcpy_tier tier)
{
	return true;
}

size_t fcpy_cpu_threshold(unsigned int which)
{
	if (which >= FCPY_OVER_STRING(FCPY_COPY))
		return FCPY_NEVER;
	if (which >= FCPY_STRING(FCPY_COPY))
		return fcpy_kernel_uses_mops() ? FCPY_THRESHOLD_MIN : FCPY_NEVER;
	return thresholds[which] ?: defaults[which];
}

enum fcpy_string fcpy_cpu_string(unsigned int family)
{
	return fcpy_kernel_uses_mops() ? FCPY_STRING_ALWAYS : FCPY_STRING_NONE;
}

/*
 * The kernel's memcmp() and memchr() are about as fast as our general registers.
 * So a call that ends just after its lead loses all that the section costs, and
 * the lead must be long enough for that to be a tenth.
 */
size_t fcpy_cpu_warm_floor(unsigned int family)
{
	if (family == FCPY_COMPARE)
		return COMPARE_FLOOR;
	return family == FCPY_SEARCH ? SEARCH_FLOOR : FCPY_THRESHOLD_MIN;
}

bool fcpy_cpu_evict(const void *p, size_t n)
{
	return false;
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
