// SPDX-License-Identifier: GPL-2.0-only
/* Finding the names of a list in packets. */

#include <linux/slab.h>

#include "blocklist.h"
#include "protocols.h"

/*
 * Whether the match is whole labels, and the last of its name: "example.com" is so in
 * "www.example.com", but not in "notexample.com" or "example.com.au".
 */
static bool is_whole(const u8 *text, size_t len, const struct fastcopy_match *match)
{
	size_t next = match->end;

	if (match->start && in_label(text[match->start - 1]))
		return false;
	if (next < len && text[next] == '.')
		next++;
	return next == len || !in_label(text[next]);
}

bool blocklist_find(const struct blocklist *list, const u8 *text, size_t len)
{
	struct fastcopy_set_stream stream;
	struct fastcopy_match match;

	fastcopy_set_stream_init(&stream, list->set);
	for (size_t at = 0; fastcopy_set_stream_find(&stream, text + at, len - at, &match);
	     at = match.end) {
		if (is_whole(text, len, &match)) {
			atomic_long_inc(&list->hits[match.needle]);
			return true;
		}
	}
	return false;
}

/*
 * Most packets hold no listed name at all, which one pass over their fragments shows.
 * Only in a DNS query, which has no dots, would that pass miss one.
 */
static bool needs_parsing(const struct blocklist *list, const struct sk_buff *skb,
			  unsigned int from)
{
	struct fastcopy_set_stream stream;
	struct fastcopy_match match;
	struct fastcopy_iter iter;
	u8 copy[DNS_PEEK_BYTES];
	const u8 *start = skb_header_pointer(skb, from, sizeof(copy), copy);

	if (start && may_be_dns_query(start))
		return true;
	fastcopy_iter_init_skb(&iter, skb);
	fastcopy_set_stream_init(&stream, list->set);
	return fastcopy_iter_skip(&iter, from) ||
	       fastcopy_iter_find_set(&iter, &stream, U64_MAX, &match);
}

static bool payload_is_blocked(const struct blocklist *list, const u8 *payload, size_t len)
{
	enum verdict verdict = judge_request(list, payload, len);

	if (verdict != VERDICT_UNPARSED)
		return verdict == VERDICT_BLOCK;
	return blocklist_find(list, payload, len) || has_listed_server_name(list, payload, len);
}

/* A packet that could not be searched is dropped. */
bool blocklist_blocks(const struct blocklist *list, const struct sk_buff *skb, unsigned int from)
{
	unsigned int len = skb->len - from;
	bool blocked;
	u8 *flat;

	if (!needs_parsing(list, skb, from))
		return false;
	if (!skb_is_nonlinear(skb))
		return payload_is_blocked(list, skb->data + from, len);

	flat = kmalloc(len, GFP_ATOMIC | __GFP_NOWARN);
	blocked = !flat || skb_copy_bits(skb, from, flat, len) || payload_is_blocked(list, flat, len);
	kfree(flat);
	return blocked;
}
