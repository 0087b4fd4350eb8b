/* SPDX-License-Identifier: GPL-2.0-only */
/* What the filter of substring search looks for, as C and assembly see it. */
#ifndef _FCPY_PROBES_H
#define _FCPY_PROBES_H

#ifdef __ASSEMBLER__
#define FCPY_PROBES_BYTE(i)	(FCPY_PROBES_BYTES + 8 * (i))
#define FCPY_PROBES_AT(i)	(FCPY_PROBES_PLACES + 8 * (i))
#else
#include <linux/types.h>

/**
 * struct fcpy_probes - three bytes of a needle, the most telling first
 * @byte: each of them, eight times over
 * @keep: the bits of a byte that count, eight times over
 * @at: their offsets in the needle
 */
struct fcpy_probes {
	u64 byte[3];
	u64 keep;
	size_t at[3];
};
#endif

#endif /* _FCPY_PROBES_H */
