/* SPDX-License-Identifier: GPL-2.0-only */
/* Cursors and patterns in packets. */
#ifndef _FASTCOPY_SKB_H
#define _FASTCOPY_SKB_H

#include <linux/skbuff.h>
#include <fastcopy/iter.h>

/**
 * fastcopy_iter_init_skb() - start a cursor at skb->data
 * @iter: the cursor
 * @skb: the packet, linear or not
 *
 * The cursor has the bytes that skb_copy_bits() would give: those of the page
 * fragments too, and of frag lists, nested or not.
 */
static inline void fastcopy_iter_init_skb(struct fastcopy_iter *iter, const struct sk_buff *skb)
{
	__fastcopy_iter_init(iter, __FASTCOPY_SKB, skb->len);
	iter->piece = skb_headlen(skb);
	iter->at = (uintptr_t)skb->data;
	iter->u.skb.root = skb;
	iter->u.skb.now = skb;
	iter->u.skb.frag = 0;
	iter->u.skb.depth = 0;
}

/**
 * fastcopy_find_skb() - find a pattern in a packet, linear or not
 * @pattern: what to look for
 * @skb: the packet, which is not changed
 * @from: the match starts at this offset from @skb->data, or later
 * @to: and lies wholly before this one, which may be beyond the packet's end
 *
 * Return: the offset from @skb->data of the first match; -1 if there is none; or
 * another negative value if part of the range could not be searched, and there is
 * no match before it: -EFAULT at fragments that the CPU cannot read, or -EMSGSIZE.
 */
static inline s64 fastcopy_find_skb(const struct fastcopy_pattern *pattern,
				    const struct sk_buff *skb, unsigned int from, unsigned int to)
{
	struct fastcopy_iter iter;

	fastcopy_iter_init_skb(&iter, skb);
	return __fastcopy_iter_find_within(&iter, pattern, from, to);
}

#endif /* _FASTCOPY_SKB_H */
