/* SPDX-License-Identifier: GPL-2.0-only */
/* Telling whether another thread is running on this core. */
#ifndef _FCPY_BENCH_NEIGHBOUR_H
#define _FCPY_BENCH_NEIGHBOUR_H

#include "host.h"

/* Times a few microseconds of work that such a thread slows down. Never 0. */
u64 fcpy_yardstick_ns(void);

#endif /* _FCPY_BENCH_NEIGHBOUR_H */
