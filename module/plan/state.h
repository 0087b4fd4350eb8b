/* SPDX-License-Identifier: GPL-2.0-only */
/* The states of the gate; gate.h tells them apart. */
#ifndef _FCPY_STATE_H
#define _FCPY_STATE_H

#define FCPY_GATES(X)			\
	X(FCPY_GATE_WARM, "warm")	\
	X(FCPY_GATE_COLD, "cold")	\
	X(FCPY_GATE_OFF, "off")

#define FCPY_GATE_ENUMERATOR(value, name)	value,

enum fcpy_gate { FCPY_GATES(FCPY_GATE_ENUMERATOR) FCPY_NR_GATES };

extern const char *const fcpy_gate_names[FCPY_NR_GATES];

#endif /* _FCPY_STATE_H */
