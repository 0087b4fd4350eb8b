// SPDX-License-Identifier: GPL-2.0-only
/*
 * One line of a file of needles. A needle that is misread would silently match nothing,
 * so whatever could mean two things is refused.
 */

#include <linux/ctype.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include "compat.h"
#include "line.h"

#if FCPY_HAS_HEADER("linux/hex.h", 6, 4)
#include <linux/hex.h>
#endif

#define BLANKS		" \t"
#define DIGITS		"0123456789"
#define BYTE_ORDER_MARK	"\xef\xbb\xbf"

/* A needle is never longer than its text, so @out stays at or behind @in. */
struct decoder {
	char *in, *out;
};

/* After a '|': pairs of hexadecimal digits, up to the next */
static const char *decode_hex(struct decoder *d)
{
	const char *first = d->out;

	for (;;) {
		d->in += strspn(d->in, BLANKS);
		if (*d->in == '|' && d->out > first)
			break;
		if (!isxdigit(d->in[0]) || !isxdigit(d->in[1]))
			return "write bytes as pairs of hex digits, as in |0d 0a|, and a bar as \\|";
		*d->out++ = hex_to_bin(d->in[0]) << 4 | hex_to_bin(d->in[1]);
		d->in += 2;
	}
	d->in++;
	return NULL;
}

/* One character, escaped or not, or one run of bytes in hexadecimal */
static const char *decode_next(struct decoder *d)
{
	char c = *d->in++;

	if (c == '|')
		return decode_hex(d);
	if (c == '\\') {
		c = *d->in++;
		/* iptables would take "\r\n" for "rn", which nobody means. */
		if (!c || (isascii(c) && isalnum(c)))
			return "write a backslash as \\\\, and other bytes as in |0d 0a|";
	}
	*d->out++ = c;
	return NULL;
}

static const char *decode_quoted(struct decoder *d)
{
	const char *fault = NULL;

	for (d->in++; !fault && *d->in != '"';)
		fault = *d->in ? decode_next(d) : "the closing quote is missing";
	d->in++;
	return fault;
}

static bool ends_line(const char *s)
{
	s += strspn(s, BLANKS);
	return !*s || *s == '#';
}

static bool has_hex_prefix(const char *s)
{
	return s[0] == '0' && tolower(s[1]) == 'x';
}

/* The length of the decimal or hexadecimal number at @s, or 0 */
static size_t number_len(const char *s)
{
	return has_hex_prefix(s) ? 2 + strspn(s + 2, DIGITS "abcdefABCDEF") : strspn(s, DIGITS);
}

static bool is_hosts_line(const char *s)
{
	size_t address = str_has_prefix(s, "0.0.0.0") ?: str_has_prefix(s, "127.0.0.1");

	return address && isspace(s[address]) && isalpha(*skip_spaces(s + address));
}

/* Without quotes a needle ends at a tab, at a comment or with the line. */
static const char *decode_bare(struct decoder *d)
{
	if (is_hosts_line(d->in))
		return "is this a hosts file? Leave out the address, or put the needle in quotes";
	for (;;) {
		size_t spaces = strspn(d->in, " ");
		const char *next = d->in + spaces, *fault;

		if (!*next || *next == '\t' || (spaces && *next == '#'))
			return NULL;
		if (spaces && number_len(next) && ends_line(next + number_len(next)))
			return "is the last number a value? Put the needle in quotes, with or without it";
		memset(d->out, ' ', spaces);
		d->out += spaces;
		d->in += spaces;
		fault = decode_next(d);
		if (fault)
			return fault;
	}
}

static const char *parse_value(char *s, u32 *value)
{
	size_t len;

	if (ends_line(s))
		return NULL;
	s += strspn(s, BLANKS);
	len = number_len(s);
	if (!len || !ends_line(s + len))
		return "only a number or a comment may follow a tab or the closing quote";
	s[len] = '\0';
	/* A leading zero does not mean octal. */
	if (kstrtou32(s, has_hex_prefix(s) ? 16 : 10, value))
		return "the value is not from 0 to 4294967295";
	return NULL;
}

const char *fcpy_line_parse(char *line, struct fastcopy_needle *needle, u32 *value)
{
	struct decoder d = { .in = line, .out = line };
	const char *fault;

	/* Some editors start a file with one, and files get joined. */
	d.in += str_has_prefix(d.in, BYTE_ORDER_MARK);
	needle->len = 0;
	if (ends_line(d.in))
		return NULL;

	d.in += strspn(d.in, BLANKS);
	fault = *d.in == '"' ? decode_quoted(&d) : decode_bare(&d);
	if (fault)
		return fault;
	*needle = (struct fastcopy_needle){ line, d.out - line };
	return needle->len ? parse_value(d.in, value) : "the needle is empty";
}
