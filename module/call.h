/* SPDX-License-Identifier: GPL-2.0-only */
/* What a trace records of one call, and a replay reads back. */
#ifndef _FC_CALL_H
#define _FC_CALL_H

#include <linux/types.h>

/* In this order: writes, comparisons, searches for a byte, and for a string. */
#define FC_ROUTINES(X)				\
	X(FC_OP_MEMMOVE, "memmove")		\
	X(FC_OP_MEMCPY, "memcpy")		\
	X(FC_OP_MEMSET, "memset")		\
	X(FC_OP_MEMCMP, "memcmp")		\
	X(FC_OP_EQUAL, "equal")			\
	X(FC_OP_COMPARE, "compare")		\
	X(FC_OP_MEMCHR, "memchr")		\
	X(FC_OP_MEMCHR_INV, "memchr_inv")	\
	X(FC_OP_COUNT_BYTE, "count_byte")	\
	X(FC_OP_MEMMEM, "memmem")		\
	X(FC_OP_MEMRUNE, "memrune")		\
	X(FC_OP_COUNT, "count")

#define FC_GATES(X)				\
	X(FC_GATE_WARM, "warm")			\
	X(FC_GATE_COLD, "cold")			\
	X(FC_GATE_OFF, "off")

#define FC_ENUMERATOR(value, name)	value,

enum fc_routine { FC_ROUTINES(FC_ENUMERATOR) FC_NR_ROUTINES };
enum fc_gate { FC_GATES(FC_ENUMERATOR) FC_NR_GATES };

/* Alignments are offsets in a line of this many bytes. */
#define FC_CALL_ALIGN	64

struct fc_call {
	size_t len;
	long distance;	/* of a copy, dst - src; if disjoint, only modulo FC_PAGE */
	size_t needle;	/* its length */
	size_t reach;	/* bytes before the first match or difference, or @len */
	u8 routine;	/* enum fc_routine */
	u8 align;	/* of the first pointer */
	u8 align2;	/* of the second, if there is one */
	u8 gate;	/* enum fc_gate, as the call began */
};

#endif /* _FC_CALL_H */
