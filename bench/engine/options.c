// SPDX-License-Identifier: GPL-2.0-only
/* The parser of a run's options. */
#include "options.h"

/* The most of the user's text that a message repeats. */
#define QUOTE_MAX	64

struct span {
	const char *p;
	int len;
};

#define QUOTE(span)	min((span).len, QUOTE_MAX), (span).p

static bool is_blank(char c)
{
	return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static bool span_is(struct span span, const char *word)
{
	return span.len == (int)strlen(word) && !memcmp(span.p, word, span.len);
}

static int given_twice(struct span key, struct fcpy_error *error)
{
	return fcpy_fail(error, -EINVAL, "%.*s is given twice", QUOTE(key));
}

static int parse_number(unsigned int *number, unsigned int limit,
			struct span key, struct span value,
			struct fcpy_error *error)
{
	unsigned int n = 0;

	if (*number)
		return given_twice(key, error);
	for (int i = 0; i < value.len; i++) {
		if (value.p[i] < '0' || value.p[i] > '9')
			return fcpy_fail(error, -EINVAL,
					 "%.*s=%.*s is not a whole number from 1 to %u",
					 QUOTE(key), QUOTE(value), limit);
		n = min(n * 10 + (value.p[i] - '0'), limit + 1);
	}
	if (n < 1 || n > limit)
		return fcpy_fail(error, -ERANGE,
				 "%.*s=%.*s is out of range: use 1 to %u",
				 QUOTE(key), QUOTE(value), limit);
	*number = n;
	return 0;
}

static int parse_word(struct fcpy_options *options, struct span word,
		      struct fcpy_error *error)
{
	const char *equals = memchr(word.p, '=', word.len);
	struct span key, value;

	if (!equals || equals == word.p + word.len - 1)
		return fcpy_fail(error, -EINVAL,
				 "\"%.*s\" has no value: write key=value",
				 QUOTE(word));
	key = (struct span){ word.p, equals - word.p };
	value = (struct span){ equals + 1, word.len - key.len - 1 };

	if (span_is(key, "count"))
		return parse_number(&options->count, FCPY_COUNT_MAX, key, value,
				    error);
	if (span_is(key, "time_ms"))
		return parse_number(&options->time_ms, FCPY_TIME_MS_MAX, key,
				    value, error);
	if (!span_is(key, "filter"))
		return fcpy_fail(error, -EINVAL,
				 "unknown key \"%.*s\": use filter, count or time_ms",
				 QUOTE(key));
	if (options->filter[0])
		return given_twice(key, error);
	memcpy(options->filter, value.p, value.len);
	return 0;
}

int fcpy_options_parse(struct fcpy_options *options, const char *text, size_t len,
		       struct fcpy_error *error)
{
	size_t start = 0;

	if (len > FCPY_OPTIONS_MAX)
		return fcpy_fail(error, -E2BIG,
				 "the options are too long: %zu bytes, and the limit is %d",
				 len, FCPY_OPTIONS_MAX);

	memset(options, 0, sizeof(*options));
	for (size_t i = 0; i <= len; i++) {
		int err;

		if (i < len && !is_blank(text[i])) {
			/* Messages quote the text, and they go to a log. */
			if (text[i] < '!' || text[i] > '~')
				return fcpy_fail(error, -EINVAL,
						 "byte 0x%02x at offset %zu is not printable ASCII",
						 (u8)text[i], i);
			continue;
		}
		if (i > start) {
			err = parse_word(options,
					 (struct span){ text + start, i - start },
					 error);
			if (err)
				return err;
		}
		start = i + 1;
	}
	return 0;
}
