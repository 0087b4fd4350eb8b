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
	int err;		/* of the first error, which @error describes */
	struct fcpy_error *error;

	FILE *file;
	iconv_t utf16;		/* or NULL */
	bool after_cr;
	char buffer[FCPY_LINE_MAX + 1];
};

/* "-" is standard input. */
void fcpy_lines_open(struct fcpy_lines *lines, const char *path, struct fcpy_error *error);

/* At the end, or after an error, closes the file and returns false. */
bool fcpy_lines_next(struct fcpy_lines *lines);

/* Only the first error counts, as "path:line: ...", so a parser may finish its line. */
__printf(2, 3) void fcpy_lines_fail(struct fcpy_lines *lines, const char *fmt, ...);

#endif /* _FCPY_NATIVE_LINES_H */
