// SPDX-License-Identifier: GPL-2.0-only
/* The parser of Go's benchmark format. */
#include <ctype.h>
#include <search.h>
#include <stdlib.h>

#include "lines.h"
#include "saved.h"
#include "stats.h"

#define PREFIX		"Benchmark"
#define DIGITS		"0123456789"
#define BLANKS		" \t"

/* Keeps fcpy_throughput() from overflowing: 100 GB a call. */
#define MILLIBYTES_MAX	1e14

struct parser {
	struct fcpy_saved *saved;
	struct fcpy_lines lines;
	char impl[FCPY_NAME_MAX];
	size_t log_indent;	/* of the line of b.Log() that may go on, or 0 */
};

#define fail(p, ...)	fcpy_lines_fail(&(p)->lines, __VA_ARGS__)

static int cell_order(const void *a, const void *b)
{
	const struct fcpy_saved_cell *x = a, *y = b;

	return strcmp(x->name, y->name) ?: strcmp(x->impl, y->impl);
}

struct fcpy_saved_cell *fcpy_saved_find(const struct fcpy_saved *saved, const char *impl,
					const char *name)
{
	struct fcpy_saved_cell key = { .impl = impl }, **found;

	snprintf(key.name, sizeof(key.name), "%s", name);
	found = tfind(&key, &saved->index, cell_order);
	return found ? *found : NULL;
}

/* Returns NULL after an error. */
static struct fcpy_saved_cell *add_cell(struct parser *p, const char *name)
{
	struct fcpy_saved *saved = p->saved;
	struct fcpy_saved_cell *cell;
	unsigned int impl = 0;

	while (impl < saved->nr_impls && strcmp(saved->impls[impl], p->impl))
		impl++;
	if (impl == FCPY_IMPLS_MAX)
		fail(p, "more than %d values of impl", FCPY_IMPLS_MAX);
	if (saved->nr_cells == FCPY_CELLS_MAX)
		fail(p, "more than %d cases, counting each impl", FCPY_CELLS_MAX);
	if (p->lines.err)
		return NULL;
	if (impl == saved->nr_impls)
		memcpy(saved->impls[saved->nr_impls++], p->impl, sizeof(p->impl));

	cell = &saved->cells[saved->nr_cells++];
	cell->impl = saved->impls[impl];
	snprintf(cell->name, sizeof(cell->name), "%s", name);
	return tsearch(cell, &saved->index, cell_order) ? cell : NULL;
}

static void add_sample(struct parser *p, const char *name, double ns, double speed)
{
	struct fcpy_saved_cell *cell = fcpy_saved_find(p->saved, p->impl, name) ?: add_cell(p, name);
	u64 *samples = cell ? reallocarray(cell->samples, cell->nr_samples + 1, sizeof(u64)) : NULL;

	if (!samples)
		return fail(p, "out of memory");
	cell->samples = samples;
	if (cell->nr_samples == FCPY_CELL_SAMPLES_MAX)
		return fail(p, "more than %d samples of %s", FCPY_CELL_SAMPLES_MAX, name);
	samples[cell->nr_samples++] = max(ns * 1000 + 0.5, 1.0);
	cell->millibytes = min(ns * speed + 0.5, MILLIBYTES_MAX);
}

static bool all_digits(const char *text)
{
	return *text && !text[strspn(text, DIGITS)];
}

/* The next field of the line; NULL at its end, or at a comment. */
static char *next_field(char **rest)
{
	char *field = strtok_r(NULL, BLANKS, rest);

	return field && *field != '#' ? field : NULL;
}

static double parse_value(struct parser *p, const char *text)
{
	char *end;
	double value = strtod(text, &end);

	if (!isdigit((unsigned char)*text) || *end || strpbrk(text, "xX"))
		fail(p, "\"%.32s\" is not a number like 12.5", text);
	if (value > FCPY_SAMPLE_MAX / 1000)
		fail(p, "%.32s is above the limit of 1e12", text);
	return value;
}

/* BenchmarkName iterations value unit [value unit]... */
static void parse_result(struct parser *p)
{
	char *rest, *name = strtok_r(p->lines.text, BLANKS, &rest) + strlen(PREFIX);
	const char *field = next_field(&rest), *unit;
	char *dash = strrchr(name, '-');
	double ns = -1, speed = 0;

	/* Go ends a name with "-" and the number of CPUs, if there are several. */
	if (dash && all_digits(dash + 1))
		*dash = '\0';
	if (!*name || strlen(name) >= FCPY_NAME_MAX)
		fail(p, "the name must have 1 to %d characters", FCPY_NAME_MAX - 1);
	if (!field || !all_digits(field))
		fail(p, "the name must be followed by a count of iterations");

	while ((field = next_field(&rest))) {
		unit = next_field(&rest);
		if (!unit)
			fail(p, "\"%.32s\" is not a value and a unit", field);
		else if (!strcmp(unit, "ns/op") && ns >= 0)
			fail(p, "two times in one line");
		else if (!strcmp(unit, "ns/op"))
			ns = parse_value(p, field);
		else if (!strcmp(unit, "MB/s"))
			speed = parse_value(p, field);
	}
	if (ns < 0)
		fail(p, "no time in ns/op");
	if (!p->lines.err)
		add_sample(p, name, ns, speed);
}

/* key: value */
static void parse_setting(struct parser *p, char *colon)
{
	const char *key = p->lines.text;
	char *value = colon + 1 + strspn(colon + 1, BLANKS);

	*colon = '\0';
	if (!strcmp(key, "impl")) {
		value[strcspn(value, BLANKS)] = '\0';
		if (strlen(value) >= sizeof(p->impl))
			fail(p, "impl is longer than %zu characters", sizeof(p->impl) - 1);
		snprintf(p->impl, sizeof(p->impl), "%s", value);
	} else if (!strcmp(key, "cpu")) {
		snprintf(p->saved->cpu, sizeof(p->saved->cpu), "%s", value);
	} else if (!strcmp(key, "returns")) {
		snprintf(p->saved->returns, sizeof(p->saved->returns), "%s", value);
	} else if (!strcmp(key, "emulated")) {
		p->saved->emulated = true;
	}
}

static bool scans(const char *text, const char *format)
{
	int end = 0;

	return sscanf(text, format, &end) != EOF && end;
}

/* b.Log() prints an indented "file.go:12: text", and indents further lines more. */
static bool in_log(struct parser *p)
{
	size_t indent = p->lines.text - p->lines.buffer;

	if (p->log_indent && indent > p->log_indent)
		return true;
	p->log_indent = scans(p->lines.text, "%*[^.:" BLANKS "].go:%*u:%n") ? indent : 0;
	return p->log_indent;
}

/* Not prose that starts with the word, nor the bare name that "go test -v" prints first. */
static bool is_result(const char *text)
{
	const char *name = text + strlen(PREFIX);

	if (strncmp(text, PREFIX, strlen(PREFIX)))
		return false;
	return strstr(name, "ns/op") ||
	       (*name && !islower((unsigned char)*name) && !isblank((unsigned char)*name) &&
		strpbrk(name, BLANKS));
}

/* The format has a reader skip any other line, unless that would lose or misplace a sample. */
static void parse_line(struct parser *p)
{
	char *text = p->lines.text, *colon = text + strcspn(text, ":" BLANKS);

	if (in_log(p) || *text == '#')
		return;
	if (is_result(text))
		parse_result(p);
	else if (islower((unsigned char)*text) && *colon == ':')
		parse_setting(p, colon);
	else if (scans(text, "%*u%*[" BLANKS "]%*f ns/op%n") ||
		 scans(text, "%*s %*u%*[" BLANKS "]%*f ns/op%n"))
		fail(p, "a result must start with \"" PREFIX "Name\"");
	else if (scans(text, "%*[^i" BLANKS "]impl:%n"))
		fail(p, "there is something in front of \"impl:\", such as a colour code");
}

int fcpy_saved_read(struct fcpy_saved *saved, const char *path, struct fcpy_error *error)
{
	struct parser p = { .saved = saved };

	*saved = (struct fcpy_saved){ .cells = calloc(FCPY_CELLS_MAX, sizeof(*saved->cells)) };
	if (!saved->cells)
		return fcpy_fail(error, -ENOMEM, "out of memory");
	fcpy_lines_open(&p.lines, path, error);
	saved->path = p.lines.path;
	while (fcpy_lines_next(&p.lines))
		parse_line(&p);
	if (!p.lines.err && !saved->nr_cells)
		return fcpy_fail(error, -EINVAL,
				 "%.150s holds no samples: no line is \"BenchmarkName count time ns/op\"",
				 saved->path);
	return p.lines.err;
}

void fcpy_saved_free(struct fcpy_saved *saved)
{
	for (unsigned int i = 0; i < saved->nr_cells; i++) {
		tdelete(&saved->cells[i], &saved->index, cell_order);
		free(saved->cells[i].samples);
	}
	free(saved->cells);
}
