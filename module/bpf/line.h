/* SPDX-License-Identifier: GPL-2.0-only */
/* One line of a file of needles. docs/bpf.md has the syntax. */
#ifndef _FCPY_BPF_LINE_H
#define _FCPY_BPF_LINE_H

#include <fastcopy/fastcopy.h>

/*
 * Decodes @line, a string without its line end, in place. @needle is empty for a blank
 * line or a comment. @value is unchanged unless the line gives one. Returns NULL, or what
 * is wrong with the line.
 */
const char *fcpy_line_parse(char *line, struct fastcopy_needle *needle, u32 *value);

#endif /* _FCPY_BPF_LINE_H */
