/* SPDX-License-Identifier: GPL-2.0-only */
/* The settings as text, for the module's parameters and the native library alike. */
#ifndef _FCPY_SETTINGS_H
#define _FCPY_SETTINGS_H

#include "plan.h"
#include "string_op.h"

/* The fields of the plan that this back end has a use for */
#if FCPY_ENTRY_RUNS_STRING
#define FCPY_PARAMETERS(X)	FCPY_FIELDS(X)
#else
#define FCPY_PARAMETERS(X)	FCPY_COMMON_FIELDS(X)
#endif

/* Whether fcpy_start() runs the races */
extern bool fcpy_measuring;

/* Starts the core. @tier names the highest one allowed, or is NULL. Logs an error's cause. */
int fcpy_start(const char *tier);

/* The index in the plan of the field with this name, or -ENOENT */
int fcpy_field_find(const char *name);

/* Pins a field to the value in @text, and puts that to use. Logs an error's cause. */
int fcpy_field_parse(unsigned int field, const char *text);

/* These format text, and return its length. One field's value: */
int fcpy_field_show(unsigned int field, char *buf, size_t size);

/* The whole plan, as the module parameters that would pin it, each after a blank: */
#define FCPY_PLAN_TEXT_MAX	(48 * FCPY_NR_FIELDS)
int fcpy_plan_show(char *buf, size_t size);

/* The lines of "info": */
#define FCPY_INFO_MAX		(FCPY_PLAN_TEXT_MAX + 384)
int fcpy_info(char *buf, size_t size);

#endif /* _FCPY_SETTINGS_H */
