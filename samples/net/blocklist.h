/* SPDX-License-Identifier: GPL-2.0-only */
/* A list of host names, and finding them in packets. */
#ifndef _BLOCKLIST_H
#define _BLOCKLIST_H

#include <linux/atomic.h>
#include <linux/ctype.h>
#include <fastcopy/skb.h>

/* The limits of the DNS */
#define HOST_NAME_BYTES	253
#define LABEL_BYTES	63

/* Not isalnum() alone, which the kernel extends to Latin-1 */
static inline bool in_label(u8 c)
{
	return (isascii(c) && isalnum(c)) || c == '-' || c == '_';
}

/**
 * struct blocklist - names, as read from a file
 * @text: the file's contents
 * @names: where in it each name is
 * @count: their number
 * @hits: for each, how many packets it has blocked
 * @set: finds them all in one pass; every CPU reads it at once, with no lock
 */
struct blocklist {
	char *text;
	struct fastcopy_needle *names;
	size_t count;
	atomic_long_t *hits;
	struct fastcopy_set *set;
};

/*
 * @list starts as zeros, and takes over @text, which is from kvmalloc() or vmalloc().
 * Logs the cause of an error. Either way, call blocklist_free() in the end.
 */
int blocklist_parse(struct blocklist *list, char *text, size_t size);
void blocklist_free(struct blocklist *list);

/* Whether @text has one of the names, as whole labels. If so, it counts a hit. */
bool blocklist_find(const struct blocklist *list, const u8 *text, size_t len);

/* Whether the payload of @skb, which starts at @from, is to be dropped */
bool blocklist_blocks(const struct blocklist *list, const struct sk_buff *skb, unsigned int from);

#endif /* _BLOCKLIST_H */
