// SPDX-License-Identifier: GPL-2.0-only
/* The line reader of sample and trace files. */
#include <ctype.h>

#include "lines.h"

#define UTF8_BOM	"\xef\xbb\xbf"

/* So that a long path leaves room in a message for the cause. */
#define PATH_SHOWN	100

static const char *shown_path(const struct fcpy_lines *lines)
{
	size_t len = strlen(lines->path);

	return lines->path + (len > PATH_SHOWN ? len - PATH_SHOWN : 0);
}

static void cannot_read(struct fcpy_lines *lines)
{
	int cause = errno;

	lines->err = fcpy_fail(lines->error, -cause, "cannot read %s: %s", shown_path(lines),
			       strerror(cause));
}

void fcpy_lines_fail(struct fcpy_lines *lines, const char *fmt, ...)
{
	char *text = lines->error->text;
	va_list args;
	int len;

	if (lines->err)
		return;
	lines->err = -EINVAL;
	len = sprintf(text, "%s:%lu: ", shown_path(lines), lines->number);
	va_start(args, fmt);
	vsnprintf(text + len, sizeof(lines->error->text) - len, fmt, args);
	va_end(args);
}

void fcpy_lines_open(struct fcpy_lines *lines, const char *path, struct fcpy_error *error)
{
	bool is_stdin = !strcmp(path, "-");

	*lines = (struct fcpy_lines){
		.path = is_stdin ? "standard input" : path,
		.file = is_stdin ? stdin : fopen(path, "r"),
		.error = error,
	};
	/* Neither byte occurs in UTF-8, so it can only begin UTF-16's mark. */
	if (lines->file && ungetc(getc(lines->file), lines->file) >= 0xfe)
		lines->utf16 = iconv_open("ASCII//TRANSLIT", "UTF-16");
	if (!lines->file || lines->utf16 == (iconv_t)-1) {
		lines->utf16 = NULL;
		cannot_read(lines);
	}
}

/* Only ASCII has a meaning in these files. In UTF-16 a mark reads as nothing. */
static int next_char(struct fcpy_lines *lines)
{
	char unit[2], c = '?', *in, *out = &c;
	size_t len, room = 1;

	if (!lines->utf16)
		return getc_unlocked(lines->file);
	do {
		in = unit;
		len = fread(unit, 1, sizeof(unit), lines->file);
		if (!len)
			return EOF;
	} while (iconv(lines->utf16, &in, &len, &out, &room) != (size_t)-1 && room);
	return c;
}

static bool read_line(struct fcpy_lines *lines)
{
	int c = next_char(lines);
	size_t len = 0;

	if (c == '\n' && lines->after_cr)
		c = next_char(lines);
	lines->number++;
	for (; c != EOF && c != '\n' && c != '\r'; c = next_char(lines)) {
		if (!c)
			fcpy_lines_fail(lines, "a zero byte: this is not a text file");
		if (len == FCPY_LINE_MAX)
			fcpy_lines_fail(lines, "the line is longer than %d bytes", FCPY_LINE_MAX);
		if (lines->err)
			return false;
		lines->buffer[len++] = c;
	}
	if (ferror(lines->file))
		cannot_read(lines);
	lines->after_cr = c == '\r';
	lines->buffer[len] = '\0';
	return !lines->err && (c != EOF || len);
}

/* A mark can start any line of files that were joined with cat. */
static char *trim(char *text)
{
	char *end = text + strlen(text);

	if (!strncmp(text, UTF8_BOM, strlen(UTF8_BOM)))
		text += strlen(UTF8_BOM);
	while (isspace((unsigned char)*text))
		text++;
	while (end > text && isspace((unsigned char)end[-1]))
		*--end = '\0';
	return text;
}

bool fcpy_lines_next(struct fcpy_lines *lines)
{
	while (!lines->err && read_line(lines)) {
		lines->text = trim(lines->buffer);
		if (lines->text[0])
			return true;
	}
	if (lines->file && lines->file != stdin)
		fclose(lines->file);
	if (lines->utf16)
		iconv_close(lines->utf16);
	return false;
}
