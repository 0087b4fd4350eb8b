// SPDX-License-Identifier: GPL-2.0-only
/* A list of host names, and finding them in packets. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/ctype.h>
#include <linux/mm.h>
#include <linux/slab.h>

#include "blocklist.h"

/* The limits of the DNS */
#define HOST_NAME_BYTES	253
#define LABEL_BYTES	63

/* Not isalnum() alone, which the kernel extends to Latin-1 */
static bool in_label(u8 c)
{
	return (isascii(c) && isalnum(c)) || c == '-' || c == '_';
}

/* Returns NULL, or what is wrong with the name. */
static const char *name_fault(const char *name, size_t len)
{
	size_t label = 0;

	if (len > HOST_NAME_BYTES)
		return "the name is longer than 253 bytes";
	for (size_t i = 0; i <= len; i++) {
		if (i < len && in_label(name[i])) {
			label++;
			continue;
		}
		if (i < len && name[i] != '.')
			return "write one name, of ASCII letters, digits, '-', '_' and dots";
		if (!label)
			return "a label is empty";
		if (label > LABEL_BYTES)
			return "a label is longer than 63 bytes";
		label = 0;
	}
	return NULL;
}

/* Of a line without its end: what is left without a comment, blanks or a final dot */
static struct fastcopy_needle name_in(const char *line, size_t len)
{
	const char *end = fastcopy_memchr(line, '#', len) ?: line + len;

	/* Some editors start a file with a byte-order mark, and files get joined. */
	if (end - line >= 3 && !memcmp(line, "\xef\xbb\xbf", 3))
		line += 3;
	while (line < end && (*line == ' ' || *line == '\t'))
		line++;
	while (line < end && (end[-1] == ' ' || end[-1] == '\t'))
		end--;
	if (end - line > 1 && end[-1] == '.')
		end--;
	return (struct fastcopy_needle){ line, end - line };
}

/* Counts the names, and notes them if there is room by now. A line ends in LF, CRLF or CR. */
static int read_names(struct blocklist *list, size_t size)
{
	const char *line = list->text, *end = line + size;

	list->count = 0;
	for (size_t number = 1; line < end; number++) {
		struct fastcopy_needle name;
		const char *stop = line, *fault;

		while (stop < end && *stop != '\n' && *stop != '\r')
			stop++;
		name = name_in(line, stop - line);
		fault = name.len ? name_fault(name.bytes, name.len) : NULL;
		if (fault) {
			pr_err("line %zu of the list: %s\n", number, fault);
			return -EINVAL;
		}
		if (name.len && list->names)
			list->names[list->count] = name;
		list->count += name.len > 0;
		line = stop + 1 + (end - stop > 1 && stop[0] == '\r' && stop[1] == '\n');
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

/*
 * Whether the match is whole labels, and the last of its name: "example.com" is so in
 * "www.example.com", but not in "notexample.com" or "example.com.au". @before stands
 * at the byte before the match, or is NULL, and @after at the byte after. A byte that
 * is not there, or cannot be read, counts as no part of a name.
 */
static bool is_whole(const struct fastcopy_iter *before, const struct fastcopy_iter *after)
{
	struct fastcopy_iter peek;
	u8 first = 0, next[2] = {};

	if (before) {
		peek = *before;
		fastcopy_iter_read(&peek, &first, 1, 0);
	}
	peek = *after;
	fastcopy_iter_read(&peek, next, min_t(u64, fastcopy_iter_left(&peek), sizeof(next)), 0);
	return !in_label(first) && !in_label(next[0]) && !(next[0] == '.' && in_label(next[1]));
}

bool blocklist_blocks(const struct blocklist *list, const struct sk_buff *skb, unsigned int from)
{
	struct fastcopy_iter iter, behind, before;
	struct fastcopy_set_stream stream;
	struct fastcopy_match match;
	u64 behind_at = 0;
	int found;

	fastcopy_iter_init_skb(&iter, skb);
	if (fastcopy_iter_skip(&iter, from))
		return true;
	behind = iter;
	fastcopy_set_stream_init(&stream, list->set);

	while ((found = fastcopy_iter_find_set(&iter, &stream, U64_MAX, &match)) > 0) {
		/* A cursor only goes forward, so one trails by the longest that a name can be. */
		u64 trail = match.end - min_t(u64, match.end, HOST_NAME_BYTES + 1);

		fastcopy_iter_skip(&behind, trail - behind_at);
		behind_at = trail;
		before = behind;
		if (match.start)
			fastcopy_iter_skip(&before, match.start - 1 - trail);
		if (is_whole(match.start ? &before : NULL, &iter)) {
			atomic_long_inc(&list->hits[match.needle]);
			return true;
		}
	}
	return found < 0;
}
