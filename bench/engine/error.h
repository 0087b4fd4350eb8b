/* SPDX-License-Identifier: GPL-2.0-only */
/* The cause of an error, as one line for the host to show. */
#ifndef _FCPY_BENCH_ERROR_H
#define _FCPY_BENCH_ERROR_H

#include "host.h"

struct fcpy_error {
	char text[256];
};

/* Describes the error in @error, and has the value @code. */
#define fcpy_fail(error, code, fmt, ...)				\
	(snprintf((error)->text, sizeof_field(struct fcpy_error, text),	\
		  fmt, ##__VA_ARGS__), (code))

#endif /* _FCPY_BENCH_ERROR_H */
