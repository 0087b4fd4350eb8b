/* SPDX-License-Identifier: GPL-2.0-only */
/* The CPU features by which the kernel patches its string routines. */
#ifndef _FCPY_BASELINE_ALTERNATIVES_H
#define _FCPY_BASELINE_ALTERNATIVES_H

#define FCPY_BASELINE_ERMS	1
#define FCPY_BASELINE_FSRM	2
#define FCPY_BASELINE_FSRS	4

#ifndef __ASSEMBLER__
#include <shim.h>

static inline unsigned int fcpy_baseline_features(void)
{
	unsigned int features = 0;

#ifdef __x86_64__
	if (boot_cpu_has(X86_FEATURE_ERMS))
		features |= FCPY_BASELINE_ERMS;
	if (boot_cpu_has(X86_FEATURE_FSRM))
		features |= FCPY_BASELINE_FSRM;
	/* On AMD the kernel takes the one to imply the other. */
	if (boot_cpu_has(X86_FEATURE_FSRS) ||
	    (boot_cpu_has(X86_FEATURE_FSRM) && boot_cpu_data.x86_vendor == X86_VENDOR_AMD))
		features |= FCPY_BASELINE_FSRS;
#endif
	return features;
}
#endif

#endif /* _FCPY_BASELINE_ALTERNATIVES_H */
