// SPDX-License-Identifier: GPL-2.0-only
/* Reading a list of host names, in the forms in which such lists are published. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/mm.h>
#include <linux/slab.h>

#include "blocklist.h"

/* A part of the file */
struct text {
	const char *start, *end;
};

static size_t text_len(struct text text)
{
	return text.end - text.start;
}

static bool text_is(struct text text, const char *string)
{
	return text_len(text) == strlen(string) && !strncasecmp(text.start, string, text_len(text));
}

static bool cut_prefix(struct text *text, const char *prefix)
{
	size_t len = strlen(prefix);

	if (text_len(*text) < len || !fastcopy_equal(text->start, prefix, len))
		return false;
	text->start += len;
	return true;
}

static bool cut_last(struct text *text, char c)
{
	if (text_len(*text) < 2 || text->end[-1] != c)
		return false;
	text->end--;
	return true;
}

/* Takes the next word of a line. It is empty at the line's end, or at a comment. */
static struct text cut_word(struct text *line)
{
	struct text word;

	while (line->start < line->end && strchr(" \t", *line->start))
		line->start++;
	word.start = line->start;
	while (line->start < line->end && !strchr(" \t#", *line->start))
		line->start++;
	word.end = line->start;
	return word;
}

/* Returns NULL, or what is wrong with the name. */
static const char *name_fault(struct text name)
{
	size_t len = text_len(name), label = 0;

	if (len > HOST_NAME_BYTES)
		return "the name is longer than 253 bytes";
	for (size_t i = 0; i <= len; i++) {
		if (i < len && in_label(name.start[i])) {
			label++;
			continue;
		}
		if (i < len && name.start[i] != '.')
			return "write one name, of ASCII letters, digits, '-', '_' and dots";
		if (!label)
			return "a label is empty";
		if (label > LABEL_BYTES)
			return "a label is longer than 63 bytes";
		label = 0;
	}
	return NULL;
}

/* Counts the name, and notes it if there is room by now. */
static const char *add_name(struct blocklist *list, struct text name)
{
	const char *fault;

	cut_last(&name, '.');
	fault = name_fault(name);
	if (fault)
		return fault;
	if (list->names)
		list->names[list->count] = (struct fastcopy_needle){ name.start, text_len(name) };
	list->count++;
	return NULL;
}

/* Good enough to tell an IPv4 or IPv6 address from a name */
static bool is_address(struct text word)
{
	const char *c = word.start;

	while (c < word.end && (isdigit(*c) || *c == '.'))
		c++;
	return c == word.end || fastcopy_count_byte(word.start, ':', text_len(word)) >= 2;
}

/* Hosts files start with lines for "localhost", "ip6-allnodes", "0.0.0.0" and the like. */
static bool is_local(struct text name)
{
	return !fastcopy_memchr(name.start, '.', text_len(name)) || is_address(name) ||
	       text_is(name, "localhost.localdomain") || text_is(name, "localhost4.localdomain4") ||
	       text_is(name, "localhost6.localdomain6");
}

static bool leads_nowhere(struct text address)
{
	return text_is(address, "0.0.0.0") || text_is(address, "0") ||
	       text_is(address, "127.0.0.1") || text_is(address, "::") || text_is(address, "::1");
}

static const char *read_hosts_line(struct blocklist *list, struct text address, struct text names)
{
	for (;;) {
		struct text name = cut_word(&names);
		const char *fault;

		if (!text_len(name))
			return NULL;
		cut_last(&name, '.');
		if (is_local(name))
			continue;
		if (!leads_nowhere(address))
			return "it gives a name a real address; to block the name, write 0.0.0.0";
		fault = add_name(list, name);
		if (fault)
			return fault;
	}
}

/* Returns NULL, or what is wrong with the line. */
static const char *read_list_line(struct blocklist *list, struct text line)
{
	struct text word, rest;

	/* Some editors start a file with a byte-order mark, and files get joined. */
	cut_prefix(&line, "\xef\xbb\xbf");
	word = cut_word(&line);
	/* Adblock's lists have these for a comment and a title. */
	if (!text_len(word) || cut_prefix(&word, "!") || cut_prefix(&word, "[Adblock"))
		return NULL;
	/* "example.com##.banner" and its kin, such as "#@#" and "#?#" */
	if (text_len(line) > 1 && line.start[0] == '#' && strchr("#@?$%", line.start[1]))
		return "it is a rule that hides part of a page, and blocks no host";

	rest = line;
	if (text_len(cut_word(&rest)))
		return is_address(word) ? read_hosts_line(list, word, line) :
					  "write one name, or an address and names";
	if (cut_prefix(&word, "||") && !cut_last(&word, '^'))
		return "of Adblock's rules only ||NAME^ is understood";
	cut_prefix(&word, "*.");
	return add_name(list, word);
}

/* A line ends in LF, CRLF or CR. */
static int read_names(struct blocklist *list, size_t size)
{
	struct text rest = { list->text, list->text + size };

	list->count = 0;
	for (size_t number = 1; text_len(rest); number++) {
		struct text line = { rest.start, rest.start };
		const char *fault;

		while (line.end < rest.end && *line.end != '\n' && *line.end != '\r')
			line.end++;
		fault = read_list_line(list, line);
		if (fault) {
			pr_err("line %zu of the list: %s\n", number, fault);
			return -EINVAL;
		}
		rest.start = line.end;
		cut_prefix(&rest, "\r");
		cut_prefix(&rest, "\n");
		cond_resched();
	}
	return 0;
}

int blocklist_parse(struct blocklist *list, char *text, size_t size)
{
	int err;

	list->text = text;
	if (fastcopy_memchr(text, 0, size)) {
		pr_err("the list has zero bytes; if it is UTF-16, save it as UTF-8\n");
		return -EINVAL;
	}
	err = read_names(list, size);
	if (err)
		return err;
	if (!list->count || list->count > FASTCOPY_SET_MAX) {
		pr_err("the list has %zu names, not from 1 to %u\n", list->count, FASTCOPY_SET_MAX);
		return list->count ? -E2BIG : -EINVAL;
	}

	list->names = kvcalloc(list->count, sizeof(*list->names), GFP_KERNEL);
	list->hits = kvcalloc(list->count, sizeof(*list->hits), GFP_KERNEL);
	if (!list->names || !list->hits)
		return -ENOMEM;
	read_names(list, size);
	list->set = fastcopy_set_alloc(list->names, list->count, FASTCOPY_IGNORE_CASE);
	if (IS_ERR(list->set))
		pr_err("cannot make a set of the list: %pe\n", list->set);
	return PTR_ERR_OR_ZERO(list->set);
}

void blocklist_free(struct blocklist *list)
{
	fastcopy_set_free(list->set);
	kvfree(list->hits);
	kvfree(list->names);
	kvfree(list->text);
}
