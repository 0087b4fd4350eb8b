// SPDX-License-Identifier: GPL-2.0-only
/* What this x86-64 CPU can run, and its default thresholds. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <linux/errno.h>
#include <linux/kernel.h>
#include <linux/printk.h>
#include <asm/cpufeature.h>
#include <asm/fpu/api.h>
#include <asm/processor.h>

#include "compat.h"
#include "cpu.h"
#include "simd.h"
#ifdef CONFIG_UML
#include "um.h"
#endif

DEFINE_PER_CPU(unsigned long, fcpy_last_section);

static bool sections_tracked;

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

int fcpy_cpu_init(void)
{
	if (FCPY_LEVEL > 1 && lacks_level())
		return -ENODEV;

	sections_tracked = fcpy_kernel_tracks_sections();
	if (!sections_tracked)
		pr_err("this kernel's irq_fpu_usable() misses open sections; update it to use vectors\n");

	return 0;
}

bool fcpy_cpu_has_tier(enum fcpy_tier tier)
{
	if (tier != FCPY_TIER_GPR && !sections_tracked)
		return false;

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

/* What the kernel's memcpy() and memset() are patched by; before 6.4, by ERMS alone. */
static bool kernel_always_uses_string(bool fill)
{
#ifdef X86_FEATURE_FSRS
	if (fill && !is_amd())
		return boot_cpu_has(X86_FEATURE_FSRS);
	return boot_cpu_has(X86_FEATURE_FSRM);
#else
	return boot_cpu_has(X86_FEATURE_ERMS);
#endif
}

enum fcpy_string fcpy_cpu_string(bool fill)
{
	if (kernel_always_uses_string(fill))
		return FCPY_STRING_ALWAYS;
	return boot_cpu_has(X86_FEATURE_ERMS) ? FCPY_STRING_LONG : FCPY_STRING_ALIGNED;
}

/*
 * Where rep movsb starts fast, general registers still win in the cache up to some
 * hundred bytes. But out of it they lose from two whole lines of a copy, and past two of
 * a fill. On other CPUs, a race starts from about where the kernel changes over.
 */
static size_t string_from(bool fill)
{
	switch (fcpy_cpu_string(fill)) {
	case FCPY_STRING_ALWAYS:
		return fill ? 129 : 128;
	case FCPY_STRING_ALIGNED:
		return 768;
	default:
		return 384;
	}
}

/* Both features came with their mitigations, in stable updates. */
enum fcpy_returns fcpy_cpu_returns(void)
{
#ifdef X86_FEATURE_SRSO
	if (boot_cpu_has(X86_FEATURE_SRSO) || boot_cpu_has(X86_FEATURE_SRSO_ALIAS))
		return FCPY_RETURNS_SAFE_RET;
#endif
#ifdef X86_FEATURE_RETHUNK
	if (boot_cpu_has(X86_FEATURE_RETHUNK))
		return FCPY_RETURNS_THUNK;
#endif
	return FCPY_RETURNS_PLAIN;
}

/*
 * A section takes four returns, three of them the kernel's. Under Safe RET that makes
 * a warm one about four times as expensive, so it takes four times the bytes to pay.
 */
static void allow_for_safe_ret(struct fcpy_plan *plan)
{
	struct fcpy_thresholds *const families[] = {
		&plan->copy.section, &plan->fill.section, &plan->compare, &plan->search,
		&plan->count, &plan->substring, &plan->swap, &plan->list,
	};

	for (size_t i = 0; i < ARRAY_SIZE(families); i++)
		families[i]->warm *= 4;
}

void fcpy_cpu_defaults(struct fcpy_plan *plan)
{
	if (fcpy_cpu_returns() == FCPY_RETURNS_SAFE_RET)
		allow_for_safe_ret(plan);
	plan->copy.string = string_from(false);
	plan->fill.string = string_from(true);
	if (fcpy_cpu_string(false) == FCPY_STRING_ALIGNED)
		plan->cliff[FCPY_CLIFF_skewed] = FCPY_THRESHOLD_MIN;
}

/* Without CLFLUSHOPT it takes too long, on CPUs that are too old to need it. */
bool fcpy_cpu_evict(const void *p, size_t n)
{
	if (!boot_cpu_has(X86_FEATURE_CLFLUSHOPT))
		return false;
	for (const u8 *line = p - (uintptr_t)p % 64; line < (const u8 *)p + n; line += 64)
		asm volatile("clflushopt %0" : : "m" (*line) : "memory");
	return true;
}

const char *fcpy_cpu_name(void)
{
	return boot_cpu_data.x86_model_id;
}

bool fcpy_cpu_emulated(void)
{
	u32 leaves, signature, unused;

	if (!boot_cpu_has(X86_FEATURE_HYPERVISOR))
		return false;
	cpuid(0x40000000, &leaves, &signature, &unused, &unused);
	return signature == fastcopy_get_le32("TCGTCGTCGTCG");
}
