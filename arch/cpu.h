/* SPDX-License-Identifier: GPL-2.0-only */
/* What each architecture's cpu.c says about the CPU. None of it is hot. */
#ifndef _FCPY_CPU_H
#define _FCPY_CPU_H

#include "fields.h"
#include "tiers.h"

/* Runs first. Fails, with a message, if this build cannot run on this CPU. */
int fcpy_cpu_init(void);

/* Whether the CPU can run @tier, and whether it should without being asked. */
bool fcpy_cpu_has_tier(enum fcpy_tier tier);
bool fcpy_cpu_prefers_tier(enum fcpy_tier tier);

/* Changes those defaults of fields.h that do not suit this CPU. */
void fcpy_cpu_defaults(struct fcpy_plan *plan);

/* What the CPU and the kernel have for a copy or a fill */
enum fcpy_string {
	FCPY_STRING_NONE,
	FCPY_STRING_ALIGNED,	/* an instruction, fast only between ranges of one alignment */
	FCPY_STRING_LONG,	/* one that the kernel does without, at least for short calls */
	FCPY_STRING_ALWAYS,	/* one that is the kernel's method at every length */
};

enum fcpy_string fcpy_cpu_string(bool fill);

/* Takes a range out of every cache, or returns false. */
bool fcpy_cpu_evict(const void *p, size_t n);

/* What a return executes in this kernel */
enum fcpy_returns {
	FCPY_RETURNS_PLAIN,
	FCPY_RETURNS_THUNK,	/* a jump to another mitigation's thunk, which costs little */
	FCPY_RETURNS_SAFE_RET,	/* one that mispredicts every return, for 5 to 10 ns */
};

enum fcpy_returns fcpy_cpu_returns(void);

const char *fcpy_cpu_name(void);
bool fcpy_cpu_emulated(void);

#endif /* _FCPY_CPU_H */
