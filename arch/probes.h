/* SPDX-License-Identifier: GPL-2.0-only */
/* What the filter of substring search looks for, as C and assembly see it. */
#ifndef _FCPY_PROBES_H
#define _FCPY_PROBES_H

#define FCPY_PROBES_BYTE(i)	(8 * (i))
#define FCPY_PROBES_KEEP	24
#define FCPY_PROBES_AT(i)	(32 + __SIZEOF_SIZE_T__ * (i))

#ifndef __ASSEMBLER__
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
