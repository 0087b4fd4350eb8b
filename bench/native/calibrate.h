/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FC_NATIVE_CALIBRATE_H
#define _FC_NATIVE_CALIBRATE_H

#include "error.h"

/* Measures the thresholds for this CPU, and prints them as a modprobe.d file. */
int fc_calibrate(FILE *out, struct fc_error *error);

#endif /* _FC_NATIVE_CALIBRATE_H */
