// SPDX-License-Identifier: GPL-2.0-only
/*
 * Cuts data into packets and scatterlists, and searches them. It loads only if every
 * answer is that of a naive search, or of kmp.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/module.h>
#include <linux/prandom.h>
#include <linux/textsearch.h>
#include <fastcopy/scatterlist.h>
#include <fastcopy/skb.h>

#define ROUNDS		1500
#define DATA_MAX	(3 * 4096)

static struct rnd_state seed;
static u8 data[DATA_MAX], needle[64];
static unsigned int n, m, from, to, matches;
static bool ignore_case;

static unsigned int below(unsigned int limit)
{
	return prandom_u32_state(&seed) % limit;
}

static void choose_input(void)
{
	ignore_case = below(2);
	m = 1 + below(below(2) ? 12 : sizeof(needle));
	n = below(below(8) ? 200 : DATA_MAX);
	for (unsigned int i = 0; i < m; i++)
		needle[i] = "abAB"[below(4)];
	memset(data, 'b', n);
	for (int copies = below(5); copies && n >= m; copies--) {
		u8 *copy = memcpy(data + below(n - m + 1), needle, m);

		copy[below(m)] ^= below(2) * ('a' ^ 'A');
	}
	from = below(2) ? 0 : below(n + 2);
	to = below(2) ? UINT_MAX : below(n + 2);
}

static s64 naive_find(void)
{
	for (unsigned int at = from; at + m <= min(to, n); at++)
		if (ignore_case ? !strncasecmp(data + at, needle, m) : !memcmp(data + at, needle, m))
			return at;
	return -1;
}

/* The next piece of the data, which may cross a page, in pages of its own */
static struct page *next_piece(unsigned int *done, unsigned int *offset, unsigned int *len,
			       bool last)
{
	struct page *page = alloc_pages(GFP_KERNEL | __GFP_COMP, 2);

	*offset = below(4096);
	*len = last ? n - *done : below((n - *done) / 2 + 1);
	if (page)
		memcpy(page_address(page) + *offset, data + *done, *len);
	*done += *len;
	return page;
}

/* A linear part and two page fragments */
static struct sk_buff *next_skb(unsigned int *done, bool last)
{
	unsigned int offset, len = below((n - *done) / 3 + 1);
	struct sk_buff *skb = alloc_skb(len, GFP_KERNEL);

	if (!skb)
		return NULL;
	skb_put_data(skb, data + *done, len);
	*done += len;
	for (int i = 0; i < 2; i++) {
		struct page *page = next_piece(done, &offset, &len, last && i);

		if (!page) {
			kfree_skb(skb);
			return NULL;
		}
		skb_add_rx_frag(skb, i, page, offset, len, len);
	}
	return skb;
}

static struct sk_buff *make_packet(void)
{
	unsigned int done = 0, listed = below(3);
	struct sk_buff *head = next_skb(&done, !listed), **link;

	if (!head)
		return NULL;
	for (link = &skb_shinfo(head)->frag_list; listed--; link = &(*link)->next) {
		*link = next_skb(&done, !listed);
		if (!*link) {
			kfree_skb(head);
			return NULL;
		}
		head->len += (*link)->len;
		head->data_len += (*link)->len;
	}
	return head;
}

static bool packet_agrees(const struct fastcopy_pattern *pattern, struct ts_config *ours,
			  struct ts_config *kmp)
{
	struct sk_buff *skb = make_packet(), *queued = make_packet();
	bool ok = skb && queued;

	if (ok) {
		skb->next = queued;
		ok = fastcopy_find_skb(pattern, skb, from, to) == naive_find();
		skb->next = NULL;
		ok &= skb_find_text(skb, from, to, ours) == skb_find_text(skb, from, to, kmp);
	}
	kfree_skb(skb);
	kfree_skb(queued);
	return ok;
}

/* Two entries, chained to three more */
static bool scatterlist_agrees(const struct fastcopy_pattern *pattern)
{
	struct scatterlist first[3], second[3], *sg;
	unsigned int done = 0, offset, len, i;
	bool ok = true;

	sg_init_table(first, 3);
	sg_init_table(second, 3);
	sg_chain(first, 3, second);
	for_each_sg(first, sg, 5, i) {
		struct page *page = next_piece(&done, &offset, &len, i == 4);

		sg_set_page(sg, page, len, offset);
		ok &= !!page;
	}
	ok = ok && fastcopy_find_sg(pattern, first, 5, from, to) == naive_find();
	for_each_sg(first, sg, 5, i)
		if (sg_page(sg))
			put_page(sg_page(sg));
	return ok;
}

static unsigned int next_byte(unsigned int consumed, const u8 **block, struct ts_config *conf,
			      struct ts_state *state)
{
	*block = data + consumed;
	return consumed < n;
}

static unsigned int find_in_single_bytes(struct ts_config *conf)
{
	struct ts_state state;

	conf->get_next_block = next_byte;
	conf->finish = NULL;
	return textsearch_find(conf, &state);
}

static bool every_match_agrees(struct ts_config *ours, struct ts_config *kmp)
{
	struct ts_state a, b;
	unsigned int at = textsearch_find_continuous(ours, &a, data, n);

	if (at != textsearch_find_continuous(kmp, &b, data, n))
		return false;
	while (at != UINT_MAX) {
		at = textsearch_next(ours, &a);
		if (at != textsearch_next(kmp, &b))
			return false;
	}
	return textsearch_get_pattern_len(ours) == m &&
	       !memcmp(textsearch_get_pattern(ours), needle, m);
}

static const char *round_fault(void)
{
	int flags = TS_AUTOLOAD | (ignore_case ? TS_IGNORECASE : 0);
	struct ts_config *ours = textsearch_prepare("fastcopy", needle, m, GFP_KERNEL, flags);
	struct ts_config *kmp = textsearch_prepare("kmp", needle, m, GFP_KERNEL, flags);
	struct fastcopy_pattern *pattern;
	const char *fault = NULL;

	pattern = fastcopy_pattern_alloc(needle, m, ignore_case ? FASTCOPY_IGNORE_CASE : 0,
					 GFP_KERNEL);
	if (IS_ERR(ours) || IS_ERR(kmp) || IS_ERR(pattern))
		fault = "preparation";
	else if (!packet_agrees(pattern, ours, kmp))
		fault = "a packet";
	else if (!scatterlist_agrees(pattern))
		fault = "a scatterlist";
	else if (find_in_single_bytes(ours) != find_in_single_bytes(kmp))
		fault = "a search in single bytes";
	else if (!every_match_agrees(ours, kmp))
		fault = "textsearch_next()";

	fastcopy_pattern_free(pattern);
	if (!IS_ERR(ours))
		textsearch_destroy(ours);
	if (!IS_ERR(kmp))
		textsearch_destroy(kmp);
	return fault;
}

static int __init fragments_init(void)
{
	prandom_seed_state(&seed, 1);
	for (int round = 0; round < ROUNDS; round++) {
		const char *fault;

		choose_input();
		fault = round_fault();
		if (fault) {
			pr_err("%s is wrong: needle of %u in bytes %u to %u of %u\n",
			       fault, m, from, to, n);
			return -EINVAL;
		}
		matches += naive_find() >= 0;
		cond_resched();
	}
	pr_info("%d rounds, %u with a match\n", ROUNDS, matches);
	return 0;
}
module_init(fragments_init);

static void __exit fragments_exit(void)
{
}
module_exit(fragments_exit);

MODULE_DESCRIPTION("Test of searches in packets and scatterlists");
MODULE_LICENSE("GPL");
