// SPDX-License-Identifier: GPL-2.0-only
/* Output in user space; apart from host.c, which the tests replace. */
#include "host.h"

void fcpy_print(void *out, const char *fmt, ...)
{
	va_list args;

	va_start(args, fmt);
	vfprintf(out, fmt, args);
	va_end(args);
}
