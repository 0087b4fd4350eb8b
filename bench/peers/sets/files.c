// SPDX-License-Identifier: GPL-2.0-only
/* Reading a user's list and payloads. */
#include <arpa/inet.h>
#include <ctype.h>
#include <err.h>

#include "inputs.h"
#include "native/lines.h"

/* Far over any packet, so that a file of another kind is refused at its first bytes */
#define PAYLOAD_MAX	FCPY_MIB(1)

/* Keeps a copy, which ends with a NUL. */
void add_string(struct strings *strings, const void *bytes, size_t len)
{
	void *copy = calloc(len + 1, 1);

	strings->at = reallocarray(strings->at, strings->count + 1, sizeof(*strings->at));
	if (!copy || !strings->at)
		err(EXIT_FAILURE, NULL);
	strings->at[strings->count++] = (struct fastcopy_needle){ memcpy(copy, bytes, len), len };
	strings->bytes += len;
}

static int compare_texts(const void *a, const void *b)
{
	const struct fastcopy_needle *first = a, *second = b;

	return strcasecmp(first->bytes, second->bytes);
}

/* Hyperscan would report each of equal needles, and a set only the first. */
void drop_duplicates(struct strings *list)
{
	size_t kept = 0;

	qsort(list->at, list->count, sizeof(*list->at), compare_texts);
	for (size_t i = 0; i < list->count; i++) {
		if (!kept || compare_texts(&list->at[kept - 1], &list->at[i]))
			list->at[kept++] = list->at[i];
	}
	list->count = kept;
}

/* If the line is one of a hosts file, adds its names and returns true. */
static bool add_hosts(struct strings *list, char *line)
{
	char address[INET6_ADDRSTRLEN];
	struct in6_addr parsed;
	int len;

	if (sscanf(line, "%45s%n", address, &len) != 1 || !isblank((u8)line[len]) ||
	    !inet_pton(strchr(address, ':') ? AF_INET6 : AF_INET, address, &parsed))
		return false;
	line[strcspn(line, "#")] = '\0';
	for (char *name = strtok(line + len, " \t"); name; name = strtok(NULL, " \t"))
		add_string(list, name, strlen(name));
	return true;
}

struct strings read_list(const char *path)
{
	struct strings list = {};
	struct fcpy_error error;
	struct fcpy_lines lines;

	fcpy_lines_open(&lines, path, &error);
	while (fcpy_lines_next(&lines)) {
		if (lines.text[0] != '#' && !add_hosts(&list, lines.text))
			add_string(&list, lines.text, strlen(lines.text));
	}
	if (lines.err)
		errx(EXIT_FAILURE, "%s", error.text);
	if (!list.count)
		errx(EXIT_FAILURE, "%s has no needles", path);
	return list;
}

struct strings read_payloads(const char *path)
{
	static u8 payload[PAYLOAD_MAX];
	struct strings payloads = {};
	FILE *file = fopen(path, "rb");
	u8 head[sizeof(u32)];
	size_t got;

	while (file && (got = fread(head, 1, sizeof(head), file))) {
		size_t len = got == sizeof(head) ? fastcopy_get_le32(head) : 0;

		if (len > PAYLOAD_MAX)
			errx(EXIT_FAILURE, "%s: payload %zu is over 1 MiB; %s", path, payloads.count + 1,
			     "each must follow its length, as a little-endian 32-bit number");
		if (got < sizeof(head) || fread(payload, 1, len, file) < len)
			errx(EXIT_FAILURE, "%s: payload %zu is cut short", path, payloads.count + 1);
		add_string(&payloads, payload, len);
	}
	if (!file || ferror(file))
		err(EXIT_FAILURE, "cannot read %s", path);
	fclose(file);
	if (!payloads.bytes)
		errx(EXIT_FAILURE, "%s has no payloads", path);
	return payloads;
}
