// SPDX-License-Identifier: GPL-2.0-only
/* Choosing cases by name. */
#include "filter.h"

static bool ends_pattern(char c)
{
	return !c || c == ',';
}

/* Only the last star is ever retried, so no pattern takes exponential time. */
static bool matches(const char *pattern, const char *name)
{
	const char *after_star = NULL, *retry = NULL;

	while (*name) {
		if (*pattern == '*') {
			after_star = ++pattern;
			retry = name;
		} else if (*pattern == '?' || *pattern == *name) {
			pattern++;
			name++;
		} else if (after_star) {
			pattern = after_star;
			name = ++retry;
		} else {
			return false;
		}
	}
	while (*pattern == '*')
		pattern++;
	return ends_pattern(*pattern);
}

static bool pattern_selects(const char *pattern, const struct fcpy_case *c)
{
	return matches(pattern, c->name) || matches(pattern, c->group->name);
}

static const char *next_pattern(const char *pattern)
{
	const char *comma = strchr(pattern, ',');

	return comma ? comma + 1 : NULL;
}

bool fcpy_filter_selects(const char *filter, const struct fcpy_case *c)
{
	for (const char *p = filter; p; p = next_pattern(p)) {
		if (pattern_selects(p, c))
			return true;
	}
	return !*filter;
}

static bool selects_any(const char *pattern,
			const struct fcpy_group *const *groups)
{
	fcpy_for_each_case(c, groups) {
		if (pattern_selects(pattern, &c))
			return true;
	}
	return false;
}

int fcpy_filter_check(const char *filter, const struct fcpy_group *const *groups,
		      struct fcpy_error *error)
{
	if (!*filter)
		return 0;
	for (const char *p = filter; p; p = next_pattern(p)) {
		if (!selects_any(p, groups))
			return fcpy_fail(error, -ENOENT,
					 "filter \"%.*s\" matches no case",
					 min_t(int, strcspn(p, ","), FCPY_NAME_MAX), p);
		fcpy_host_yield();
	}
	return 0;
}
