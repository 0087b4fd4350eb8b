/* SPDX-License-Identifier: GPL-2.0-only */
/* The settings as text, for the module's parameters and the native library alike. */
#ifndef _FCPY_SETTINGS_H
#define _FCPY_SETTINGS_H

#include "tuning.h"

/* Each logs the cause of an error. */
int fcpy_threshold_parse(unsigned int which, const char *text);

/* Starts the core. @tier names the highest one allowed, or is NULL. */
int fcpy_start(const char *tier);

/* Each formats a line or lines, and returns their length. */
int fcpy_threshold_show(unsigned int which, char *buf, size_t size);

#define FCPY_INFO_MAX	1280
int fcpy_info(char *buf, size_t size);

#endif /* _FCPY_SETTINGS_H */
