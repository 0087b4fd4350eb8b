/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * A SIMD section: the only place where a routine may touch vector registers.
 *
 * A section may hold off preemption, so it does a bounded amount of work. Its
 * owner charges it for each step, and renews it when there is no room for the
 * next:
 *
 *	FCPY_SECTION(section);
 *
 *	if (!fcpy_section_open(&section))
 *		return in_general_registers();
 *	while (more) {
 *		if (cost > fcpy_section_room(&section))
 *			fcpy_section_renew(&section);
 *		fcpy_vector(body, ...);
 *		fcpy_section_charge(&section, cost);
 *	}
 *	fcpy_section_close(&section);
 *
 * Work is counted in bytes. A step that takes longer than streaming its bytes from
 * memory would is charged more.
 */
#ifndef _FCPY_SECTION_H
#define _FCPY_SECTION_H

#include "gate.h"

/**
 * struct fcpy_section - an open SIMD section
 * @spent: the work done since it was opened or renewed; at most FCPY_SECTION_MAX
 * @simd: what the kernel needs to keep for it
 */
struct fcpy_section {
	size_t spent;
	struct fcpy_simd_state simd;
};

/*
 * Declares one. On arm64 it takes over 512 bytes of stack, so keep it in a noinline
 * function that only calls on their way to a section enter.
 */
#define FCPY_SECTION(name)	struct fcpy_section name __uninitialized

/* Only after fcpy_section_pays(). Fails inside the caller's own section. */
static __always_inline bool fcpy_section_open(struct fcpy_section *section)
{
	if (unlikely(!fcpy_no_section_open()))
		return false;
	fcpy_simd_begin(&section->simd);
	section->spent = 0;
	return true;
}

/* How much more work it may be charged for */
static __always_inline size_t fcpy_section_room(const struct fcpy_section *section)
{
	return FCPY_SECTION_MAX - section->spent;
}

static __always_inline void fcpy_section_charge(struct fcpy_section *section, size_t bytes)
{
	section->spent += bytes;
}

static __always_inline void fcpy_section_close(struct fcpy_section *section)
{
	fcpy_note(FCPY_EVENT_SECTION, section->spent);
	fcpy_simd_end(&section->simd);
}

/* Lets the scheduler and softirqs in. The vector registers lose their contents. */
static __always_inline void fcpy_section_renew(struct fcpy_section *section)
{
	fcpy_section_close(section);
	fcpy_simd_begin(&section->simd);
	section->spent = 0;
}

/*
 * For a routine that goes through one range, of which @left bytes remain. Returns
 * the length of the next chunk, which has the section to itself and is paid for.
 * No chunk is too short for a body, unless the whole range is.
 */
static __always_inline size_t fcpy_section_chunk(struct fcpy_section *section, size_t left)
{
	size_t len = likely(left <= FCPY_SECTION_MAX) ? left : FCPY_CHUNK;

	if (unlikely(section->spent))
		fcpy_section_renew(section);
	fcpy_section_charge(section, len);
	return len;
}

/* Makes a cold gate warm, as a task's first long call would. For timing. */
static inline void fcpy_warm_up(void)
{
	FCPY_SECTION(section);

	if (fcpy_section_pays(0, 0) && fcpy_section_open(&section))
		fcpy_section_close(&section);
}

#endif /* _FCPY_SECTION_H */
