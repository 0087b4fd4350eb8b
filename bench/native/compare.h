/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FCPY_NATIVE_COMPARE_H
#define _FCPY_NATIVE_COMPARE_H

#include "host.h"

/*
 * Prints two files of samples as old against new: one report for each impl
 * that both have. A file that names no impl stands against each of the other's.
 */
int fcpy_compare_files(FILE *out, const char *old_path, const char *new_path,
		       struct fcpy_error *error);

#endif /* _FCPY_NATIVE_COMPARE_H */
