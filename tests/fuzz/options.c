// SPDX-License-Identifier: GPL-2.0-only
/*
 * libFuzzer target: the text written to debugfs's "run". Its parser is checked
 * against one built on the C library, and its filters against fnmatch().
 */
#include <assert.h>
#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

#include "filter.h"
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

static bool reference_selects(const char *filter, const struct fcpy_case *c)
{
	char copy[FCPY_OPTIONS_MAX], *rest = copy, *pattern;

	/* No name has a bracket, and fnmatch() would take it for a class. */
	snprintf(copy, sizeof(copy), "%s", filter);
	while ((pattern = strsep(&rest, ","))) {
		if (!strchr(pattern, '[') && (!fnmatch(pattern, c->name, FNM_NOESCAPE) ||
					      !fnmatch(pattern, c->group->name, FNM_NOESCAPE)))
			return true;
	}
	return !*filter;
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
	struct fcpy_error error = {};
	int err = fcpy_options_parse(&got, (const char *)data, size, &error);

	assert(!err == reference_parse(&wanted, data, size));
	if (err) {
		assert(size > FCPY_OPTIONS_MAX ? err == -E2BIG : err == -EINVAL || err == -ERANGE);
		check_message(&error);
		return 0;
	}
	assert(!memcmp(&got, &wanted, sizeof(got)));

	fcpy_for_each_case(c, groups)
		assert(fcpy_filter_selects(got.filter, &c) == reference_selects(got.filter, &c));
	if (fcpy_filter_check(got.filter, groups, &error))
		check_message(&error);
	return 0;
}
