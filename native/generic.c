// SPDX-License-Identifier: GPL-2.0-only
/* The generic back end has no CPU features to read, and its gate is always off. */

#include <shim.h>

#include "fpu.h"

void shim_cpu_init(void)
{
}

void fcpy_set_gate(enum fcpy_gate mode)
{
}
