// SPDX-License-Identifier: GPL-2.0-only
/* Reads a trace: the kernel's text, or the compact form, which lacks the keys. */
#include <ctype.h>
#include <err.h>
#include <limits.h>
#include <regex.h>
#include <stdlib.h>

#include "config.h"
#include "lines.h"
#include "trace.h"

#define EVENT	"fastcopy_call:"

/* What else the kernel and "trace-cmd report" print: other events, and headings. */
#define NOT_OURS "\\[[0-9]+\\] .*[0-9]: +[A-Za-z0-9_]+[:( ]|^cpus=[0-9]+$|^version = [0-9]+$|" \
		 "^CPU [0-9]+ is empty$|^CPU:[0-9]+ \\[.*EVENTS.*\\]$"

#define NAME(type, name, ...)	#name,

const char *const fcpy_routine_names[FCPY_NR_ROUTINES] = { FCPY_TRACED_ROUTINES(NAME) };

/* Takes the next word off the line. */
static char *next_word(struct fcpy_lines *line)
{
	return strtok_r(line->text, " \t", &line->text);
}

/* Returns the value of the next word, which is "@key=value" or just "value". */
static const char *next_value(struct fcpy_lines *line, const char *key)
{
	const char *word = next_word(line) ?: "";
	size_t len = strlen(key);

	if (!*word)
		fcpy_lines_fail(line, "the line ends before its %s", key);
	return !strncmp(word, key, len) && word[len] == '=' ? word + len + 1 : word;
}

static u8 parse_name(struct fcpy_lines *line, const char *key, const char *const *names, u8 count)
{
	const char *text = next_value(line, key);

	for (u8 i = 0; i < count; i++) {
		if (!strcmp(text, names[i]))
			return i;
	}
	fcpy_lines_fail(line, "unknown %s '%.40s'; expected %s, %s or the like", key, text,
			names[0], names[1]);
	return 0;
}

/* @max bounds its magnitude. */
static size_t parse_number(struct fcpy_lines *line, const char *key, size_t max, bool is_signed)
{
	const char *text = next_value(line, key), *digits = text + (is_signed && *text == '-');
	size_t val;
	char *end;

	errno = 0;
	val = strtoul(digits, &end, 10);
	if (!isdigit((unsigned char)digits[0]) || *end)
		fcpy_lines_fail(line, "expected a whole number for %s, not '%.40s'", key, text);
	if (errno || val > max)
		fcpy_lines_fail(line, "%s %.40s is past the limit of %zu", key, text, max);
	return digits > text ? -val : val;
}

static void parse_call(struct fcpy_lines *line, struct fcpy_call *call)
{
	const char *extra;

	call->routine = parse_name(line, "routine", fcpy_routine_names, FCPY_NR_ROUTINES);
	call->len = parse_number(line, "len", SIZE_MAX, false);
	call->align = parse_number(line, "align", FCPY_CALL_ALIGN - 1, false);
	call->align2 = parse_number(line, "align2", FCPY_CALL_ALIGN - 1, false);
	call->distance = parse_number(line, "distance", LONG_MAX, true);
	call->needle = parse_number(line, "needle", FCPY_TRACE_LEN_MAX, false);
	call->reach = parse_number(line, "reach", SIZE_MAX, false);
	call->gate = parse_name(line, "gate", fcpy_gate_names, FCPY_NR_GATES);
	extra = next_word(line);
	if (extra && extra[0] != '#')
		fcpy_lines_fail(line, "unexpected '%.40s' after the gate", extra);
}

static void check_call(struct fcpy_lines *line, const struct fcpy_call *call)
{
	if (fcpy_call_extent(call) > FCPY_TRACE_LEN_MAX)
		fcpy_lines_fail(line, "len %zu is past the limit of %lu", call->len,
				FCPY_TRACE_LEN_MAX);
	if (call->reach > call->len)
		fcpy_lines_fail(line, "reach %zu is past len %zu", call->reach, call->len);
	if (fcpy_call_stops_early(call) && call->needle > call->len - call->reach)
		fcpy_lines_fail(line, "a match of %zu bytes at %zu is past len %zu", call->needle,
				call->reach, call->len);
	if (!fcpy_call_is_copy(call))
		return;
	if (!fcpy_call_overlaps(call) && (size_t)call->distance - call->len >= FCPY_PAGE)
		fcpy_lines_fail(line, "distance %ld must be above -len and below len + %d",
				call->distance, FCPY_PAGE);
	if ((call->align - call->align2 - call->distance) % FCPY_CALL_ALIGN)
		fcpy_lines_fail(line, "distance %ld is not align - align2 modulo %d",
				call->distance, FCPY_CALL_ALIGN);
	if (fcpy_call_overlaps(call) && call->distance && call->routine == FCPY_OP_memcpy)
		fcpy_lines_fail(line, "memcpy of overlapping ranges; its caller needs memmove");
}

static void add_call(struct fcpy_trace *trace, struct fcpy_lines *line)
{
	size_t n = trace->nr_calls++;

	/* The room doubles whenever the count reaches a power of two. */
	if (!(n & (n - 1)))
		trace->calls = reallocarray(trace->calls, 2 * n ?: 1, sizeof(*trace->calls));
	if (!trace->calls)
		errx(EXIT_FAILURE, "out of memory after %zu calls", n);
	parse_call(line, &trace->calls[n]);
	check_call(line, &trace->calls[n]);
}

/* A full buffer shows in the heading of "trace", and as a line in other outputs. */
static unsigned long lost_events(const char *text)
{
	unsigned long kept, n;

	if (sscanf(text, "# entries-in-buffer/entries-written: %lu/%lu", &kept, &n) == 2 ||
	    sscanf(text, "# latency: %*u us, #%lu/%lu", &kept, &n) == 2)
		return n - min(kept, n);
	if (strncmp(text, "CPU:", 4) || !strstr(text, "EVENTS"))
		return 0;
	/* The kernel does not always know how many. */
	return sscanf(text, "CPU:%*u %*[[LOST ]%lu", &n) == 1 ? n : 1;
}

struct fcpy_trace fcpy_trace_read(const char *path)
{
	struct fcpy_trace trace = {};
	struct fcpy_error error;
	struct fcpy_lines line;
	regex_t not_ours;

	if (regcomp(&not_ours, NOT_OURS, REG_EXTENDED | REG_NOSUB))
		errx(EXIT_FAILURE, "out of memory");
	fcpy_lines_open(&line, path, &error);
	while (fcpy_lines_next(&line)) {
		char *event = strstr(line.text, EVENT);

		if (*line.text == '#' || (!event && !regexec(&not_ours, line.text, 0, NULL, 0))) {
			trace.lost += lost_events(line.text);
			continue;
		}
		if (event)
			line.text = event + strlen(EVENT);
		add_call(&trace, &line);
	}
	if (line.err)
		errx(EXIT_FAILURE, "%s", error.text);
	if (!trace.nr_calls)
		errx(EXIT_FAILURE, "%.100s holds no calls; was the event enabled?", line.path);
	regfree(&not_ours);
	return trace;
}
