// SPDX-License-Identifier: GPL-2.0-only
/* What this x86-64 CPU can run, and its default thresholds. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/cache.h>
#include <linux/errno.h>
#include <linux/kernel.h>
#include <linux/printk.h>
#include <linux/string.h>
#include <asm/cpufeature.h>
#include <asm/fpu/api.h>
#include <asm/processor.h>

#include "compat.h"
#include "cpu.h"
#include "string_op.h"
#ifdef CONFIG_UML
#include "um.h"
#endif

struct fcpy_string_cliff fcpy_string_cliff __read_mostly;

#define YMM_STATE	(XFEATURE_MASK_SSE | XFEATURE_MASK_YMM)
#define ZMM_STATE	(YMM_STATE | XFEATURE_MASK_AVX512)

static bool missing(int level, bool present, const char *name)
{
	if (level > FCPY_LEVEL || present)
		return false;
	pr_err("built with LEVEL=%s, but this CPU lacks %s; rebuild without LEVEL\n",
	       FCPY_LEVEL_NAME, name);
	return true;
}

#define LACKS(level, feature, name) \
	missing(level, boot_cpu_has(X86_FEATURE_##feature), name)

/* The levels of the x86-64 psABI, each with its best-known feature first. */
static bool lacks_level(void)
{
	return LACKS(4, AVX512F, "AVX-512F") ||
	       LACKS(4, AVX512BW, "AVX-512BW") ||
	       LACKS(4, AVX512CD, "AVX-512CD") ||
	       LACKS(4, AVX512DQ, "AVX-512DQ") ||
	       LACKS(4, AVX512VL, "AVX-512VL") ||
	       LACKS(3, AVX2, "AVX2") || LACKS(3, AVX, "AVX") ||
	       LACKS(3, BMI1, "BMI1") || LACKS(3, BMI2, "BMI2") ||
	       LACKS(3, F16C, "F16C") || LACKS(3, FMA, "FMA") ||
	       LACKS(3, ABM, "LZCNT") || LACKS(3, MOVBE, "MOVBE") ||
	       LACKS(2, XMM4_2, "SSE4.2") || LACKS(2, XMM4_1, "SSE4.1") ||
	       LACKS(2, SSSE3, "SSSE3") || LACKS(2, XMM3, "SSE3") ||
	       LACKS(2, POPCNT, "POPCNT") || LACKS(2, CX16, "CMPXCHG16B") ||
	       LACKS(2, LAHF_LM, "LAHF") ||
	       missing(3, cpu_has_xfeatures(YMM_STATE, NULL), "AVX state in XSAVE") ||
	       missing(4, cpu_has_xfeatures(ZMM_STATE, NULL), "AVX-512 state in XSAVE");
}

static bool is_amd(void)
{
	return boot_cpu_data.x86_vendor == X86_VENDOR_AMD;
}

static struct fcpy_string_cliff find_string_cliff(void)
{
	/* Fast only between ranges of one alignment */
	if (!boot_cpu_has(X86_FEATURE_ERMS))
		return (struct fcpy_string_cliff){ .first = 1, .count = 63, .mask = 63 };

	/* Zen 3's crawls with dst 1 to 31 bytes above src, modulo a page. */
	if (is_amd())
		return (struct fcpy_string_cliff){ .first = 1, .count = 31, .mask = FCPY_PAGE - 1 };

	/* Intel's goes a byte at a time within a cache line's reach, modulo 4 GiB. */
	return (struct fcpy_string_cliff){ .first = -63, .count = 64, .mask = ~0U };
}

int fcpy_cpu_init(void)
{
	if (FCPY_LEVEL > 1 && lacks_level())
		return -ENODEV;

	fcpy_string_cliff = find_string_cliff();
	return 0;
}

bool fcpy_cpu_has_tier(enum fcpy_tier tier)
{
	switch (tier) {
	case FCPY_TIER_AVX512:
		return FCPY_LEVEL >= 4 ||
		       (boot_cpu_has(X86_FEATURE_AVX512F) &&
			boot_cpu_has(X86_FEATURE_AVX512BW) &&
			cpu_has_xfeatures(ZMM_STATE, NULL));
	case FCPY_TIER_AVX2:
		return FCPY_LEVEL >= 3 ||
		       (boot_cpu_has(X86_FEATURE_AVX2) &&
			cpu_has_xfeatures(YMM_STATE, NULL));
	default:
		return true;
	}
}

/*
 * Intel's cores slowed down after a 512-bit instruction, for all that ran on
 * them, until the generation that brought AVX-VNNI.
 */
bool fcpy_cpu_prefers_tier(enum fcpy_tier tier)
{
	return tier != FCPY_TIER_AVX512 || is_amd() ||
	       boot_cpu_has(X86_FEATURE_AVX_VNNI);
}

/*
 * The speed of the string instructions differs most from CPU to CPU. Where
 * they are fast and we have not measured them, take them early and keep to
 * them, as the kernel does.
 */
size_t fcpy_cpu_threshold(enum fcpy_tier tier, unsigned int which)
{
	bool zen3_or_4 = is_amd() && boot_cpu_data.x86 == 0x19;

	if (which < FCPY_STRING(FCPY_COPY) || (zen3_or_4 && tier >= FCPY_TIER_AVX2))
		return 0;
	if (which == FCPY_STRING(FCPY_COPY) || which == FCPY_STRING(FCPY_FILL)) {
		if (!boot_cpu_has(X86_FEATURE_ERMS))
			return 768;
		return is_amd() ? 448 : 256;
	}
	return boot_cpu_has(X86_FEATURE_ERMS) ? FCPY_THRESHOLD_MIN : 4096;
}

const char *fcpy_cpu_name(void)
{
	return boot_cpu_data.x86_model_id;
}

bool fcpy_cpu_emulated(void)
{
	u32 leaves, signature[3];

	if (!boot_cpu_has(X86_FEATURE_HYPERVISOR))
		return false;
	cpuid(0x40000000, &leaves, &signature[0], &signature[1], &signature[2]);
	return !memcmp(signature, "TCGTCGTCGTCG", sizeof(signature));
}
