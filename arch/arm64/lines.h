/* SPDX-License-Identifier: GPL-2.0-only */
/* What goes with the non-temporal stores of lines.S. */
#ifndef _FCPY_LINES_H
#define _FCPY_LINES_H

#include "backend.h"

/* STNP is ordered as any other store is. */
#define fcpy_lines_fence()		barrier()

/* The ordinary body zeroes with DC ZVA, which fetches no line. */
#define fcpy_can_zero_lines()		true
#define fcpy_zero_lines(dst, n)		fcpy_memset_gpr(dst, 0, n)

#endif /* _FCPY_LINES_H */
