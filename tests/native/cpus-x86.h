/* SPDX-License-Identifier: GPL-2.0-only */
/* Giving the shim's x86 CPU another vendor and other string features. */
#ifndef _FCPY_TESTS_CPUS_X86_H
#define _FCPY_TESTS_CPUS_X86_H

#include "harness.h"

#define CPU_ERMS	1
#define CPU_FSRM	2
#define CPU_INTEL	4

void fcpy_pretend_cpu(unsigned int cpu);

/* Around a suite that pretends. The first calls fcpy_tally_start(). */
int fcpy_pretend_start(struct kunit_suite *suite);
void fcpy_pretend_finish(struct kunit_suite *suite);

#endif /* _FCPY_TESTS_CPUS_X86_H */
