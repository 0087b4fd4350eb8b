/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * User-Mode Linux knows the CPU's features, but not which CPU it is. This adds
 * the rest of what x86 has in boot_cpu_data. Include it last.
 */
#ifndef _FCPY_UM_H
#define _FCPY_UM_H

#include <linux/string.h>
#include <asm/cpufeature.h>
#include <asm/cpuid.h>

enum { X86_VENDOR_UNKNOWN, X86_VENDOR_AMD };

struct fcpy_um_cpu {
	u8 x86_vendor;
	char x86_model_id[64] __aligned(sizeof(u32));
};

static inline const struct fcpy_um_cpu *fcpy_um_cpu(void)
{
	static struct fcpy_um_cpu cpu;
	u32 *name = (u32 *)cpu.x86_model_id, vendor;

	if (cpu.x86_model_id[0])
		return &cpu;
	vendor = cpuid_ebx(0);
	if (!memcmp(&vendor, "Auth", sizeof(vendor)))
		cpu.x86_vendor = X86_VENDOR_AMD;
	for (u32 leaf = 0x80000002; leaf <= 0x80000004; leaf++, name += 4)
		cpuid(leaf, &name[0], &name[1], &name[2], &name[3]);
	strim(cpu.x86_model_id);
	return &cpu;
}

/* The features are the host's, which lists none whose registers it does not save. */
static __always_inline bool fcpy_um_cpu_has(unsigned int feature)
{
	return boot_cpu_has(feature);
}

#undef boot_cpu_has
#define boot_cpu_has(feature)		fcpy_um_cpu_has(feature)
#define boot_cpu_data			(*fcpy_um_cpu())
#define cpu_has_xfeatures(mask, name)	true

#endif /* _FCPY_UM_H */
