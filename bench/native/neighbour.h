/* SPDX-License-Identifier: GPL-2.0-only */
/* Telling whether another thread is running on this core. */
#ifndef _FC_BENCH_CORE_PROBE_H
#define _FC_BENCH_CORE_PROBE_H

#include "host.h"

/* Times a few microseconds of work that such a thread slows down. Never 0. */
u64 fc_core_probe_ns(void);

#endif /* _FC_BENCH_CORE_PROBE_H */
