// SPDX-License-Identifier: GPL-2.0-only
/* The parser of a run's options. */
#include "options.h"

/* A message repeats only so much of the user's text. */
#define QUOTE	"%.64s"

static int parse_number(unsigned int *number, unsigned int limit, const char *key,
			const char *value, struct fcpy_error *error)
{
	unsigned long n;

	if (*number)
		return fcpy_fail(error, -EINVAL, "%s is given twice", key);
	if (value[strspn(value, "0123456789")])
		return fcpy_fail(error, -EINVAL, "%s=" QUOTE " is not a whole number from 1 to %u",
				 key, value, limit);
	if (kstrtoul(value, 10, &n) || n < 1 || n > limit)
		return fcpy_fail(error, -ERANGE, "%s=" QUOTE " is out of range: use 1 to %u",
				 key, value, limit);
	*number = n;
	return 0;
}

static int parse_word(struct fcpy_options *options, char *word, struct fcpy_error *error)
{
	char *value = strchr(word, '=');

	if (!value || !value[1])
		return fcpy_fail(error, -EINVAL, "\"" QUOTE "\" has no value: write key=value", word);
	*value++ = '\0';

	if (!strcmp(word, "count"))
		return parse_number(&options->count, FCPY_COUNT_MAX, "count", value, error);
	if (!strcmp(word, "time_ms"))
		return parse_number(&options->time_ms, FCPY_TIME_MS_MAX, "time_ms", value, error);
	if (strcmp(word, "filter"))
		return fcpy_fail(error, -EINVAL,
				 "unknown key \"" QUOTE "\": use filter, count or time_ms", word);
	if (options->filter[0])
		return fcpy_fail(error, -EINVAL, "filter is given twice");
	memcpy(options->filter, value, strlen(value));
	return 0;
}

int fcpy_options_parse(struct fcpy_options *options, const char *text, size_t len,
		       struct fcpy_error *error)
{
	char word[FCPY_OPTIONS_MAX + 1], *end = word;
	int err = 0;

	if (len > FCPY_OPTIONS_MAX)
		return fcpy_fail(error, -E2BIG,
				 "the options are too long: %zu bytes, and the limit is %d",
				 len, FCPY_OPTIONS_MAX);

	memset(options, 0, sizeof(*options));
	for (size_t i = 0; i <= len && !err; i++) {
		u8 c = i < len ? text[i] : ' ';

		if (c >= '!' && c <= '~') {
			*end++ = c;
		} else if (!c || !strchr(" \t\r\n", c)) {
			/* Messages quote the text, and they go to a log. */
			err = fcpy_fail(error, -EINVAL,
					"byte 0x%02x at offset %zu is not printable ASCII", c, i);
		} else if (end > word) {
			*end = '\0';
			end = word;
			err = parse_word(options, word, error);
		}
	}
	return err;
}
