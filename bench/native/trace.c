// SPDX-License-Identifier: GPL-2.0-only
/* Reads a trace: the kernel's text, or the compact form, which lacks the keys. */
#include <ctype.h>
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

struct parser {
	struct fcpy_lines lines;
	struct fcpy_error *error;
	char *rest;	/* of the line */
};

#define fail(p, ...)	fcpy_lines_fail(&(p)->lines, (p)->error, __VA_ARGS__)

static char *next_word(struct parser *p)
{
	return strtok_r(p->rest, " \t", &p->rest);
}

/* Returns the value of the next word, which is "@key=value" or just "value". */
static const char *next_value(struct parser *p, const char *key)
{
	const char *word = next_word(p);
	size_t len = strlen(key);

	if (!word) {
		fail(p, "the line ends before its %s", key);
		return NULL;
	}
	return !strncmp(word, key, len) && word[len] == '=' ? word + len + 1 : word;
}

static int parse_name(struct parser *p, const char *key, const char *const *names,
		      unsigned int count, u8 *index)
{
	const char *text = next_value(p, key);

	if (!text)
		return -EINVAL;
	for (*index = 0; *index < count; ++*index) {
		if (!strcmp(text, names[*index]))
			return 0;
	}
	return fail(p, "unknown %s '%.40s'; expected %s, %s or the like", key, text,
		    names[0], names[1]);
}

/* A minus sign is allowed only if there is a @negative to tell of it. */
static int parse_number(struct parser *p, const char *key, size_t max, size_t *val,
			bool *negative)
{
	const char *text = next_value(p, key), *digits = text;
	char *end;

	if (!text)
		return -EINVAL;
	if (negative) {
		*negative = text[0] == '-';
		digits += *negative;
	}
	errno = 0;
	*val = strtoul(digits, &end, 10);
	if (!isdigit((unsigned char)digits[0]) || *end)
		return fail(p, "expected a whole number for %s, not '%.40s'", key, text);
	if (errno || *val > max)
		return fail(p, "%s %.40s is past the limit of %zu", key, text, max);
	return 0;
}

static int parse_call(struct parser *p, struct fcpy_call *call)
{
	size_t align, align2, distance;
	const char *extra;
	bool down;

	if (parse_name(p, "routine", fcpy_routine_names, FCPY_NR_ROUTINES, &call->routine) ||
	    parse_number(p, "len", SIZE_MAX, &call->len, NULL) ||
	    parse_number(p, "align", FCPY_CALL_ALIGN - 1, &align, NULL) ||
	    parse_number(p, "align2", FCPY_CALL_ALIGN - 1, &align2, NULL) ||
	    parse_number(p, "distance", LONG_MAX, &distance, &down) ||
	    parse_number(p, "needle", FCPY_TRACE_LEN_MAX, &call->needle, NULL) ||
	    parse_number(p, "reach", SIZE_MAX, &call->reach, NULL) ||
	    parse_name(p, "gate", fcpy_gate_names, FCPY_NR_GATES, &call->gate))
		return -EINVAL;
	call->align = align;
	call->align2 = align2;
	call->distance = down ? -(long)distance : (long)distance;

	extra = next_word(p);
	if (extra && extra[0] != '#')
		return fail(p, "unexpected '%.40s' after the gate", extra);
	return 0;
}

static int check_copy(struct parser *p, const struct fcpy_call *call)
{
	bool overlaps = fcpy_call_overlaps(call);

	if (!overlaps && (size_t)call->distance - call->len >= FCPY_PAGE)
		return fail(p, "distance %ld must be above -len and below len + %d",
			    call->distance, FCPY_PAGE);
	if ((call->align - call->align2 - call->distance) % FCPY_CALL_ALIGN)
		return fail(p, "distance %ld is not align - align2 modulo %d",
			    call->distance, FCPY_CALL_ALIGN);
	if (overlaps && call->distance && call->routine == FCPY_OP_memcpy)
		return fail(p, "memcpy of overlapping ranges; its caller needs memmove");
	return 0;
}

static int check_call(struct parser *p, const struct fcpy_call *call)
{
	if (fcpy_call_extent(call) > FCPY_TRACE_LEN_MAX)
		return fail(p, "len %zu is past the limit of %lu", call->len, FCPY_TRACE_LEN_MAX);
	if (call->reach > call->len)
		return fail(p, "reach %zu is past len %zu", call->reach, call->len);
	if (fcpy_call_stops_early(call) && call->needle > call->len - call->reach)
		return fail(p, "a match of %zu bytes at %zu is past len %zu", call->needle,
			    call->reach, call->len);
	return fcpy_call_is_copy(call) ? check_copy(p, call) : 0;
}

static int append(struct fcpy_trace *trace, const struct fcpy_call *call, struct fcpy_error *error)
{
	size_t n = trace->nr_calls;

	/* The room doubles whenever the count reaches a power of two. */
	if (!(n & (n - 1))) {
		struct fcpy_call *calls = reallocarray(trace->calls, 2 * n ?: 1, sizeof(*call));

		if (!calls)
			return fcpy_fail(error, -ENOMEM, "out of memory after %zu calls", n);
		trace->calls = calls;
	}
	trace->calls[trace->nr_calls++] = *call;
	return 0;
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

static int parse_line(struct parser *p, struct fcpy_trace *trace, const regex_t *not_ours)
{
	char *text = p->lines.text, *event = strstr(text, EVENT);
	struct fcpy_call call;

	if (*text == '#' || (!event && !regexec(not_ours, text, 0, NULL, 0))) {
		trace->lost += lost_events(text);
		return 0;
	}
	p->rest = event ? event + strlen(EVENT) : text;
	return parse_call(p, &call) ?: check_call(p, &call) ?: append(trace, &call, p->error);
}

int fcpy_trace_read(struct fcpy_trace *trace, const char *path, struct fcpy_error *error)
{
	struct parser p = { .error = error };
	regex_t not_ours;
	int err;

	*trace = (struct fcpy_trace){};
	if (regcomp(&not_ours, NOT_OURS, REG_EXTENDED | REG_NOSUB))
		return fcpy_fail(error, -ENOMEM, "out of memory");
	err = fcpy_lines_open(&p.lines, path, error);
	while (!err && (err = fcpy_lines_next(&p.lines, error)) > 0)
		err = parse_line(&p, trace, &not_ours);
	if (!err && !trace->nr_calls)
		err = fcpy_fail(error, -ENODATA, "%.100s holds no calls; was the event enabled?",
				p.lines.path);
	fcpy_lines_close(&p.lines);
	regfree(&not_ours);
	if (err)
		free(trace->calls);
	return err;
}
