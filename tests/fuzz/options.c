// SPDX-License-Identifier: GPL-2.0-only
/*
 * libFuzzer target: the text written to debugfs's "run". Its parser is checked
 * against one built on the C library, and its filters against fnmatch().
 */
#include <assert.h>
#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

#include "options.h"
#include "target.h"

#define BLANKS	" \t\r\n"

static const size_t sizes[] = { 0, 11, FCPY_KIB(4) };
static const struct fcpy_series series[] = { { "Abab", FCPY_SIZES(sizes) }, { .name = "aaaab" } };
static const struct fcpy_group group = { .name = "ab", FCPY_SERIES(series) };
static const struct fcpy_group *const groups[] = { &group, NULL };

int fcpy_host_yield(void)
{
	return 0;
}

static bool reference_number(unsigned int *number, const char *text, unsigned int limit)
{
	unsigned long n = strtoul(text, NULL, 10);
	bool good = !*number && !text[strspn(text, "0123456789")] && n >= 1 && n <= limit;

	*number = n;
	return good;
}

static bool reference_word(struct fcpy_options *options, const char *word)
{
	if (!strncmp(word, "count=", 6))
		return reference_number(&options->count, word + 6, FCPY_COUNT_MAX);
	if (!strncmp(word, "time_ms=", 8))
		return reference_number(&options->time_ms, word + 8, FCPY_TIME_MS_MAX);
	if (strncmp(word, "filter=", 7) || options->filter[0])
		return false;
	return snprintf(options->filter, sizeof(options->filter), "%s", word + 7);
}

static bool reference_parse(struct fcpy_options *options, const u8 *data, size_t size)
{
	char text[FCPY_OPTIONS_MAX + 1] = "";

	if (size > FCPY_OPTIONS_MAX)
		return false;
	for (size_t i = 0; i < size; i++) {
		if (!data[i] || (!isgraph(data[i]) && !strchr(BLANKS, data[i])))
			return false;
		text[i] = data[i];
	}
	for (char *word = strtok(text, BLANKS); word; word = strtok(NULL, BLANKS)) {
		if (!reference_word(options, word))
			return false;
	}
	return true;
}

/* Sets a bit for each case selected. Returns false if a pattern matches no whole name. */
static bool reference_select(const char *filter, unsigned int *selected)
{
	char copy[FCPY_OPTIONS_MAX], *rest = copy, *pattern;

	snprintf(copy, sizeof(copy), "%s", *filter ? filter : "*");
	while ((pattern = strsep(&rest, ",|"))) {
		unsigned int bits = 0;

		fcpy_for_each_case(c, groups)
			bits = bits << 1 | !fnmatch(pattern, c.name, FNM_NOESCAPE) |
			       !fnmatch(pattern, c.group->name, FNM_NOESCAPE);
		/* No name has a bracket, and fnmatch() would take it for a class. */
		if (!bits || strchr(pattern, '['))
			return false;
		*selected |= bits;
	}
	return true;
}

/* A message goes to the kernel's log, as one line. */
static void check_message(const struct fcpy_error *error)
{
	assert(error->text[0]);
	for (const char *p = error->text; *p; p++)
		assert(isprint((unsigned char)*p));
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	struct fcpy_options got, wanted = {};
	unsigned int selected = 0, expected = 0;
	struct fcpy_error error = {};
	struct fcpy_filter filter;
	int err = fcpy_options_parse(&got, (const char *)data, size, &error);

	assert(!err == reference_parse(&wanted, data, size));
	if (err) {
		assert(size > FCPY_OPTIONS_MAX ? err == -E2BIG : err == -EINVAL || err == -ERANGE);
		check_message(&error);
		return 0;
	}
	assert(!memcmp(&got, &wanted, sizeof(got)));

	if (fcpy_filter_init(&filter, got.filter, groups, &error)) {
		assert(!reference_select(got.filter, &expected));
		check_message(&error);
		return 0;
	}
	fcpy_for_each_case(c, groups)
		selected = selected << 1 | fcpy_filter_selects(&filter, &c);
	assert(reference_select(got.filter, &expected) ? selected == expected :
							 selected && !(expected & ~selected));
	return 0;
}
