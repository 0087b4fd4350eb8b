/* SPDX-License-Identifier: GPL-2.0-only */
/* Runs in user space. */
#ifndef _FCPY_NATIVE_MEASURE_H
#define _FCPY_NATIVE_MEASURE_H

#include "run.h"

/* For fcpy_agenda: a line on standard error, if that is a terminal. */
void fcpy_show_progress(unsigned int done, unsigned int total, const char *name);

/* For fcpy_agenda: the lines that say what the kernel's side and glibc's are. */
const char *fcpy_about_baselines(void);

/*
 * fcpy_run() over all cases: the kernel, the peer, and fastcopy warm, cold and off.
 * A @brief run leaves out the longest cases, and waits less for a quiet core.
 */
int fcpy_measure(const struct fcpy_options *options, bool brief, struct fcpy_results **results,
		 struct fcpy_error *error);

#endif /* _FCPY_NATIVE_MEASURE_H */
