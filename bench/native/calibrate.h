/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FCPY_NATIVE_CALIBRATE_H
#define _FCPY_NATIVE_CALIBRATE_H

#include "host.h"

/* Measures the thresholds for this CPU, and prints them as a modprobe.d file. */
void fcpy_calibrate(FILE *out);

#endif /* _FCPY_NATIVE_CALIBRATE_H */
