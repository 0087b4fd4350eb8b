/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Reads the lines of a text file, however an editor has saved it: they may end
 * in LF, CRLF or CR, and a byte-order mark may announce UTF-8 or UTF-16. Blank
 * lines and those that start with # are skipped.
 */
#ifndef _FC_NATIVE_LINES_H
#define _FC_NATIVE_LINES_H

#include "error.h"

#define FC_LINE_MAX	4096

struct fc_lines {
	const char *path;
	unsigned long number;
	char *text;		/* the line, without blanks at either end */

	FILE *file;
	enum { FC_UTF8, FC_UTF16_LE, FC_UTF16_BE } encoding;
	bool after_cr;
	char buffer[FC_LINE_MAX + 1];
};

/* "-" is standard input. Returns 0 or a negative errno. */
int fc_lines_open(struct fc_lines *lines, const char *path, struct fc_error *error);
void fc_lines_close(struct fc_lines *lines);

/* Returns 1 for a line, 0 at the end, or a negative errno. */
int fc_lines_next(struct fc_lines *lines, struct fc_error *error);

/* Describes an error as "path:line: ...", and returns -EINVAL. */
__printf(3, 4) int fc_lines_fail(const struct fc_lines *lines,
				 struct fc_error *error, const char *fmt, ...);

#endif /* _FC_NATIVE_LINES_H */
