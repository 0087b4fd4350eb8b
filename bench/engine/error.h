/* SPDX-License-Identifier: GPL-2.0-only */
/* The cause of an error, as one line for the host to show. */
#ifndef _FC_BENCH_ERROR_H
#define _FC_BENCH_ERROR_H

#include "host.h"

struct fc_error {
	char text[256];
};

/* Describes the error in @error, and has the value @code. */
#define fc_fail(error, code, fmt, ...)					\
	(snprintf((error)->text, sizeof_field(struct fc_error, text),	\
		  fmt, ##__VA_ARGS__), (code))

#endif /* _FC_BENCH_ERROR_H */
