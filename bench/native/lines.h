/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Reads the lines of a text file, however an editor has saved it: they may end
 * in LF, CRLF or CR, and a byte-order mark may announce UTF-8 or UTF-16. Blank
 * lines are skipped.
 */
#ifndef _FCPY_NATIVE_LINES_H
#define _FCPY_NATIVE_LINES_H

#include <iconv.h>

#include "host.h"

#define FCPY_LINE_MAX	4096

struct fcpy_lines {
	const char *path;
	unsigned long number;
	char *text;		/* the line, without blanks at either end */

	FILE *file;
	iconv_t utf16;		/* or NULL */
	bool after_cr;
	char buffer[FCPY_LINE_MAX + 1];
};

/* "-" is standard input. Returns 0 or a negative errno. */
int fcpy_lines_open(struct fcpy_lines *lines, const char *path, struct fcpy_error *error);
void fcpy_lines_close(struct fcpy_lines *lines);

/* Returns 1 for a line, 0 at the end, or a negative errno. */
int fcpy_lines_next(struct fcpy_lines *lines, struct fcpy_error *error);

/* Describes an error as "path:line: ...", and returns -EINVAL. */
__printf(3, 4) int fcpy_lines_fail(const struct fcpy_lines *lines,
				   struct fcpy_error *error, const char *fmt, ...);

#endif /* _FCPY_NATIVE_LINES_H */
