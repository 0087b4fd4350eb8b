/* SPDX-License-Identifier: GPL-2.0-only */
/* What a trace records of one call, and a replay reads back. */
#ifndef _FCPY_CALL_H
#define _FCPY_CALL_H

#include <linux/types.h>

#include "routines.h"
#include "state.h"

#define FCPY_OP_ENUMERATOR(type, name, ...)	FCPY_OP_##name,

enum fcpy_routine { FCPY_TRACED_ROUTINES(FCPY_OP_ENUMERATOR) FCPY_NR_ROUTINES };

/* Alignments are offsets in a line of this many bytes. */
#define FCPY_CALL_ALIGN	64

struct fcpy_call {
	size_t len;
	long distance;	/* of a copy, dst - src; if disjoint, only modulo FCPY_PAGE */
	size_t needle;	/* its length */
	size_t reach;	/* bytes before the first match or difference, or @len */
	u8 routine;	/* enum fcpy_routine */
	u8 align;	/* of the first pointer */
	u8 align2;	/* of the second, if there is one */
	u8 gate;	/* enum fcpy_gate, as the call began */
};

#endif /* _FCPY_CALL_H */
