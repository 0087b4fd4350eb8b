/* SPDX-License-Identifier: GPL-2.0-only */
/* Runs in user space. */
#ifndef _FCPY_NATIVE_MEASURE_H
#define _FCPY_NATIVE_MEASURE_H

#include "run.h"

/*
 * A scheduled run, headed by what the kernel's side and glibc's are. It shows its
 * progress on standard error, if that is a terminal.
 */
struct fcpy_agenda fcpy_native_agenda(const struct fcpy_group *const *groups,
				      const struct fcpy_column *columns, unsigned int nr_columns);

/*
 * fcpy_run() over all cases: the kernel, the peer, and fastcopy warm, cold and off.
 * A @brief run leaves out the longest cases, and waits less for a quiet core.
 */
int fcpy_measure(const struct fcpy_options *options, bool brief, struct fcpy_results **results,
		 struct fcpy_error *error);

#endif /* _FCPY_NATIVE_MEASURE_H */
