// SPDX-License-Identifier: GPL-2.0-only
/* Choosing cases by name. */
#include "options.h"

#define SEPARATORS	",|"
#define GO_PREFIX	"Benchmark"
#define NR_NEAREST	3

/* Each allows what those before it do. A pattern gets the first that selects a case. */
enum reading {
	EXACT,
	ANY_SPELLING,	/* IndexByte, Overlap/up8, IndexByte/4096, BenchmarkEqual/4K */
	ANY_CASE,	/* Memchr, indexbyte/4k */
	GROUP_AND_SIZE,	/* memchr/4K */
	NR_READINGS
};

static bool ends_pattern(char c)
{
	return !c || strchr(SEPARATORS, c);
}

static const char *next_pattern(const char *pattern)
{
	pattern += strcspn(pattern, SEPARATORS);
	return *pattern ? pattern + 1 : NULL;
}

static char lower(char c)
{
	return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* Only the last star is ever retried, so no pattern takes exponential time. */
static bool matches(const char *pattern, const char *name, enum reading reading)
{
	const char *after_star = NULL, *retry = NULL;

	while (*name) {
		if (*pattern == '*') {
			after_star = ++pattern;
			retry = name;
		} else if (*pattern == '?' || *pattern == *name ||
			   (reading >= ANY_CASE && lower(*pattern) == lower(*name))) {
			pattern++;
			name++;
		} else if (reading >= ANY_SPELLING && *name == '/' && ends_pattern(*pattern)) {
			return true;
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

/* Tries "@stem/size", with the size in each unit that divides it. */
static bool matches_size(const char *pattern, const char *stem, const struct fcpy_case *c,
			 enum reading reading)
{
	static const char *const units[] = { "", "K", "M" };
	char name[FCPY_NAME_MAX];
	size_t size = c->size;

	for (size_t i = 0; i < ARRAY_SIZE(units) && size; i++, size /= 1024) {
		scnprintf(name, sizeof(name), "%s/%zu%s", stem, size, units[i]);
		if (matches(pattern, name, reading))
			return true;
		if (size % 1024)
			break;
	}
	return false;
}

static bool pattern_selects(const char *pattern, enum reading reading, const struct fcpy_case *c)
{
	if (reading >= ANY_SPELLING && !strncmp(pattern, GO_PREFIX, strlen(GO_PREFIX)))
		pattern += strlen(GO_PREFIX);
	return matches(pattern, c->name, reading) || matches(pattern, c->group->name, reading) ||
	       (reading >= ANY_SPELLING && matches_size(pattern, c->series->name, c, reading)) ||
	       (reading >= GROUP_AND_SIZE && matches_size(pattern, c->group->name, c, reading));
}

bool fcpy_filter_selects(const struct fcpy_filter *filter, const struct fcpy_case *c)
{
	const u8 *reading = filter->readings;

	if (!*filter->text)
		return true;
	for (const char *p = filter->text; p; p = next_pattern(p)) {
		if (pattern_selects(p, *reading++, c))
			return true;
	}
	return false;
}

static enum reading first_reading(const char *pattern, const struct fcpy_group *const *groups)
{
	enum reading reading;

	for (reading = EXACT; reading < NR_READINGS; reading++) {
		fcpy_for_each_case(c, groups) {
			if (pattern_selects(pattern, reading, &c))
				return reading;
		}
	}
	return reading;
}

/* The fewest insertions, deletions and changes that make @name of the @len bytes at @word. */
static unsigned int edit_distance(const char *word, unsigned int len, const char *name)
{
	u8 row[FCPY_NAME_MAX + 1];

	for (unsigned int i = 0; i <= len; i++)
		row[i] = i;
	for (; *name; name++) {
		unsigned int diagonal = row[0]++;

		for (unsigned int i = 1; i <= len; i++) {
			unsigned int change = diagonal + (lower(word[i - 1]) != lower(*name));

			diagonal = row[i];
			row[i] = min(row[i - 1], row[i]) + 1;
			row[i] = min_t(unsigned int, row[i], change);
		}
	}
	return row[len];
}

/* The names nearest to a pattern, in order */
struct nearest {
	const char *word;
	unsigned int len;
	struct {
		char name[FCPY_NAME_MAX];
		unsigned int distance;
	} best[NR_NEAREST];
};

static void consider(struct nearest *nearest, const char *name)
{
	unsigned int distance = edit_distance(nearest->word, nearest->len, name);
	typeof(&nearest->best[0]) at = nearest->best, last = at + NR_NEAREST - 1;

	for (; *at->name && at->distance <= distance; at++) {
		if (at == last || !strcmp(at->name, name))
			return;
	}
	memmove(at + 1, at, (last - at) * sizeof(*at));
	scnprintf(at->name, sizeof(at->name), "%s", name);
	at->distance = distance;
}

static int no_match(const char *pattern, const struct fcpy_group *const *groups,
		    struct fcpy_error *error)
{
	int len = min_t(size_t, strcspn(pattern, SEPARATORS), FCPY_NAME_MAX);
	struct nearest nearest = { .word = pattern, .len = len };

	fcpy_for_each_case(c, groups) {
		consider(&nearest, c.group->name);
		consider(&nearest, c.series->name);
		if (memchr(pattern, '/', nearest.len))
			consider(&nearest, c.name);
	}
	len = scnprintf(error->text, sizeof(error->text), "filter \"%.*s\" matches no case", len, pattern);
	for (int i = 0; i < NR_NEAREST && *nearest.best[i].name; i++)
		len += scnprintf(error->text + len, sizeof(error->text) - len, "%s%s",
				 i ? ", " : "; the nearest are ", nearest.best[i].name);
	return -ENOENT;
}

int fcpy_filter_init(struct fcpy_filter *filter, const char *text,
		     const struct fcpy_group *const *groups, struct fcpy_error *error)
{
	unsigned int n = 0;

	filter->text = text;
	for (const char *p = *text ? text : NULL; p; p = next_pattern(p), n++) {
		if (n == ARRAY_SIZE(filter->readings))
			return fcpy_fail(error, -E2BIG, "the filter has more than %u patterns", n);
		filter->readings[n] = first_reading(p, groups);
		if (filter->readings[n] == NR_READINGS)
			return no_match(p, groups, error);
		fcpy_host_yield();
	}
	return 0;
}
