/* SPDX-License-Identifier: GPL-2.0-only */
/* The work behind fastcopy-bench's commands. Each prints to stdout, and exits on an error. */
#ifndef _FCPY_NATIVE_COMMANDS_H
#define _FCPY_NATIVE_COMMANDS_H

#include <err.h>

#include "run.h"

/*
 * Runs the groups and columns of @agenda on the schedule, under a heading that names
 * the baselines. Shows its progress on standard error, if that is a terminal.
 */
struct fcpy_results *fcpy_measure(struct fcpy_agenda agenda, const struct fcpy_options *options);

/*
 * All cases: the kernel, the peer, and fastcopy warm, cold and off. A @brief run
 * leaves out the longest cases, and waits less for a quiet core.
 */
struct fcpy_results *fcpy_measure_cases(const struct fcpy_options *options, bool brief);

/* Such a run on one screen. Its columns from FCPY_SIDE_FASTCOPY on are fastcopy's. */
void fcpy_print_brief(const struct fcpy_results *results);

/* Replays the trace at @path, and prints the report. The results last until the next replay. */
struct fcpy_results *fcpy_replay(const char *path, const struct fcpy_options *options);

/*
 * Prints two files of samples as old against new: one report for each impl
 * that both have. A file that names no impl stands against each of the other's.
 */
void fcpy_compare_files(char *const paths[2]);

/* Measures the thresholds for this CPU, and prints them as a modprobe.d file. */
void fcpy_calibrate(void);

#endif /* _FCPY_NATIVE_COMMANDS_H */
