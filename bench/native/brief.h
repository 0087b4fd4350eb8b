/* SPDX-License-Identifier: GPL-2.0-only */
/* A run on one screen. */
#ifndef _FCPY_NATIVE_BRIEF_H
#define _FCPY_NATIVE_BRIEF_H

#include "results.h"

void fcpy_print_brief(FILE *out, const struct fcpy_results *results);

#endif /* _FCPY_NATIVE_BRIEF_H */
