/* SPDX-License-Identifier: GPL-2.0-only */
/* Patterns in packets. Inline, so that fastcopy.ko needs no networking. */
#ifndef _FASTCOPY_SKB_H
#define _FASTCOPY_SKB_H

#include <linux/skbuff.h>
#include <fastcopy/fastcopy.h>

/**
 * fastcopy_find_skb() - find a pattern in a packet, linear or not
 * @pattern: what to look for
 * @skb: the packet, which is not changed
 * @from: the match starts at this offset from @skb->data, or later
 * @to: and lies wholly before this one, which may be beyond the packet's end
 *
 * The match may span page fragments and the skbs of a frag list. The search ends
 * at fragments that the CPU cannot read.
 *
 * Return: the offset from @skb->data of the first match, or -1.
 */
static inline s64 fastcopy_find_skb(const struct fastcopy_pattern *pattern,
				    const struct sk_buff *skb, unsigned int from, unsigned int to)
{
	struct fastcopy_stream stream;
	struct skb_seq_state seq;
	unsigned int done, len;
	const u8 *piece;
	s64 at = -1;

	/* Beyond its end, skb_seq_read() would go on to the next packet of a queue. */
	if (to > skb->len)
		to = skb->len;
	if (from >= to)
		return -1;

	fastcopy_stream_init(&stream, pattern);
	skb_prepare_seq_read((struct sk_buff *)(uintptr_t)skb, from, to, &seq);
	for (done = 0; at < 0 && (len = skb_seq_read(done, &piece, &seq)); done += len) {
		/* It gives whole pieces, even the one that @to cuts. */
		if (len > to - from - done)
			len = to - from - done;
		at = fastcopy_stream_find(&stream, piece, len);
	}
	skb_abort_seq_read(&seq);
	return at < 0 ? -1 : from + at;
}

#endif /* _FASTCOPY_SKB_H */
