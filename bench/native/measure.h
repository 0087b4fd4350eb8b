/* SPDX-License-Identifier: GPL-2.0-only */
/* Runs in user space. */
#ifndef _FC_NATIVE_MEASURE_H
#define _FC_NATIVE_MEASURE_H

#include "run.h"

/* For fc_plan: a line on standard error, if that is a terminal. */
void fc_show_progress(unsigned int done, unsigned int total, const char *name);

/* For fc_plan: the lines that say what the kernel's side and glibc's are. */
const char *fc_about_baselines(void);

/* fc_run() over all cases: the kernel, the peer, and fastcopy warm, cold and off. */
int fc_measure(const struct fc_options *options, struct fc_results **results,
	       struct fc_error *error);

#endif /* _FC_NATIVE_MEASURE_H */
