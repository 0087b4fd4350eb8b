/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FCPY_NATIVE_FPU_H
#define _FCPY_NATIVE_FPU_H

#include "state.h"

/*
 * Sets the state that the gate finds, in every thread. When cold, every section
 * saves and restores the registers; when off, interrupts are.
 */
void fcpy_set_gate(enum fcpy_gate mode);

#endif /* _FCPY_NATIVE_FPU_H */
