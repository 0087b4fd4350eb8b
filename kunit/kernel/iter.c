// SPDX-License-Identifier: GPL-2.0-only
/* The cursor, over every container. context.c runs it in every context too. */
#include "trees.h"

#include "../calls.h"
#include "compat.h"
#include "iter/pages.h"

#define ROUNDS		60
#define flat		fcpy_arena[0]
#define other_bytes	fcpy_arena[1]
#define scratch		fcpy_arena[2]

static struct fcpy_tree tree, second;

static size_t any_length(void)
{
	return fcpy_random_below(min_t(size_t, FCPY_ARENA_SIZE, fcpy_random_below(3) ? 400 : FCPY_TREE_MAX));
}

static void check_kind(struct kunit *test, enum fcpy_tree_kind kind)
{
	struct rnd_state random;

	if (!fcpy_tree_possible(kind))
		kunit_skip(test, "this kernel has no such container");
	prandom_seed_state(&random, 1);
	for (int round = 0; round < ROUNDS; round++) {
		size_t n = any_length();
		const char *fault;

		fcpy_tree_bytes(flat, n);
		fcpy_tree_make(test, &tree, kind, flat, n);
		fault = fcpy_tree_fault(&tree, scratch, 2 * PAGE_SIZE, &random);
		FCPY_CHECK(test, !fault, "round %d: %s is wrong", round, fault);
		FCPY_CHECK(test, fcpy_tree_holds(&tree, flat), "round %d: a write went astray", round);
		if (IS_ENABLED(CONFIG_NET) && tree.skb)
			KUNIT_ASSERT_TRUE(test, !skb_copy_bits(tree.skb, 0, scratch, n) &&
					  !memcmp(scratch, flat, n));
		cond_resched();
	}
}

static void random_kvecs(struct kunit *test)
{
	check_kind(test, FCPY_TREE_KVEC);
}

static void random_scatterlists(struct kunit *test)
{
	check_kind(test, FCPY_TREE_SG);
}

static void random_skbs(struct kunit *test)
{
	check_kind(test, FCPY_TREE_SKB);
}

static void random_bios(struct kunit *test)
{
	check_kind(test, FCPY_TREE_BIO);
}

static void random_bvecs(struct kunit *test)
{
	check_kind(test, FCPY_TREE_BVEC);
}

static void random_page_arrays(struct kunit *test)
{
	check_kind(test, FCPY_TREE_PAGES);
}

static void random_xdp_buffers(struct kunit *test)
{
	check_kind(test, FCPY_TREE_XDP);
}

/* Makes @tree, of random bytes, and of each kind in turn. Returns false if there is no such kind. */
static bool make_any(struct kunit *test, int round, size_t n)
{
	if (!fcpy_tree_possible(round % FCPY_NR_TREE_KINDS))
		return false;
	fcpy_random_fill(flat, n);
	fcpy_tree_make(test, &tree, round % FCPY_NR_TREE_KINDS, flat, n);
	return true;
}

static void start_at(struct kunit *test, struct fastcopy_iter *iter, size_t offset)
{
	fcpy_tree_start(iter, &tree);
	KUNIT_ASSERT_EQ(test, fastcopy_iter_skip(iter, offset), 0);
}

static void fills(struct kunit *test)
{
	for (int round = 0; round < 4 * FCPY_NR_TREE_KINDS; round++) {
		size_t n = any_length(), at = fcpy_random_below(n + 1), len = fcpy_random_below(n - at + 1);
		struct fastcopy_iter iter;

		if (!make_any(test, round, n))
			continue;
		start_at(test, &iter, at);
		KUNIT_ASSERT_EQ(test, fastcopy_iter_fill(&iter, 0, n - at + 1, round), -ENOSPC);
		KUNIT_ASSERT_EQ(test, fastcopy_iter_fill(&iter, 0x100 + round / 2, len, round), 0);
		memset(flat + at, round / 2, len);
		FCPY_CHECK(test, fcpy_tree_holds(&tree, flat) && fastcopy_iter_left(&iter) == n - at - len,
			   "round %d", round);
	}
}

/* Downward it acts as memmove(). Upward it is refused, exactly if the ranges overlap. */
static void copies_within_one(struct kunit *test)
{
	for (int round = 0; round < 12 * FCPY_NR_TREE_KINDS; round++) {
		size_t n = any_length(), low = fcpy_random_below(n / 4 + 1);
		size_t gap = fcpy_random_below(min(n - low, round % 3 ? (size_t)70 : n) + 1);
		size_t len = n - low - gap, src = low + gap, dst = low;
		struct fastcopy_iter from, to;
		bool refused;

		if (!make_any(test, round, n))
			continue;
		if (!fcpy_random_below(3)) {
			swap(src, dst);
			/* As often as not, the ranges just touch or just overlap. */
			if (fcpy_random_below(2))
				len = min(len, gap + fcpy_random_below(2));
		}
		start_at(test, &from, src);
		start_at(test, &to, dst);
		refused = dst > src && gap < len;
		KUNIT_ASSERT_EQ(test, fastcopy_iter_copy(&to, &from, len, round), refused ? -EINVAL : 0);
		if (refused)
			len = 0;
		memmove(flat + dst, flat + src, len);
		FCPY_CHECK(test, fcpy_tree_holds(&tree, flat), "kind %d: %zu bytes from %zu to %zu",
			   tree.kind, len, src, dst);
		KUNIT_EXPECT_TRUE(test, fastcopy_iter_left(&from) == n - src - len &&
				  fastcopy_iter_left(&to) == n - dst - len);
	}
}

static void strips_a_header_at_every_length(struct kunit *test)
{
	for (size_t header = 4; header <= 14; header += 10) {
		for (size_t n = 0; n <= 600; n++) {
			const struct kvec packet = { flat, header + n };
			struct fastcopy_iter from, to;

			fcpy_random_fill(flat, header + n);
			memcpy(other_bytes, flat + header, n);
			fastcopy_iter_init_kvec(&to, &packet, 1);
			from = to;
			KUNIT_ASSERT_EQ(test, fastcopy_iter_skip(&from, header), 0);
			KUNIT_ASSERT_EQ(test, fastcopy_iter_copy(&to, &from, n, 0), 0);
			FCPY_CHECK(test, !memcmp(flat, other_bytes, n), "%zu bytes by %zu", n, header);
		}
	}
}

static void overlaps_that_are_not_plain_to_see(struct kunit *test)
{
	const struct kvec ring[] = { { flat + 6, 2 }, { flat, 4 } };
	struct fastcopy_iter from, to;

	memcpy(flat, "CDEF..AB", 8);
	fastcopy_iter_init_kvec(&from, ring, 2);
	fastcopy_iter_init_kvec(&to, ring + 1, 1);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_copy(&to, &from, 4, 0), -EINVAL);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_copy(&from, &from, 4, 0), -EINVAL);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_copy(&from, &to, 4, 0), 0);
	KUNIT_EXPECT_EQ(test, memcmp(flat, "EFEF..CD", 8), 0);
}

static void arrays_that_lack_bytes(struct kunit *test)
{
	struct page *pages[2] = {};
	struct bio_vec vecs[2] = {};
	struct fastcopy_iter iter;

	fcpy_tree_make(test, &tree, FCPY_TREE_KVEC, flat, 0);
	vecs[0] = (struct bio_vec){ .bv_page = tree.pages, .bv_len = 10 };
	vecs[1] = vecs[0];
	fastcopy_iter_init_bvec(&iter, vecs, 1, 15);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_fill(&iter, 0, 15, 0), -EFAULT);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_left(&iter), 5ULL);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_read(&iter, scratch, 1, 0), -EFAULT);

	pages[0] = tree.pages;
	fastcopy_iter_init_pages(&iter, pages, PAGE_SIZE - 10, 15);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_read(&iter, scratch, 15, 0), -EFAULT);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_left(&iter), 5ULL);

	fastcopy_iter_init_pages(&iter, NULL, 0, 0);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_fill(&iter, 0, 0, 0), 0);
}

/*
 * A model of a data cache with aliases. User space has its own view of the tree's first
 * two pages, in scratch. A flush hands over what one side has written to the other.
 */
void (*fcpy_flush_hook)(struct page *page);
static bool user_wrote;

static void flush_model(struct page *page)
{
	u8 *user = scratch + (page - tree.pages) * PAGE_SIZE, *kernel = page_address(page);

	memcpy(user_wrote ? kernel : user, user_wrote ? user : kernel, PAGE_SIZE);
}

/* One piece across both pages, whose last bytes user space has just written */
static struct fastcopy_iter *after_user_write(struct fastcopy_iter *iter, const char *text)
{
	tree.bvecs[0] = (struct bio_vec){ .bv_page = tree.pages, .bv_len = 2 * PAGE_SIZE };
	memset(page_address(tree.pages), '?', 2 * PAGE_SIZE);
	memset(scratch, 0, 2 * PAGE_SIZE);
	memcpy(scratch + 2 * PAGE_SIZE - strlen(text), text, strlen(text));
	fastcopy_iter_init_bvec(iter, tree.bvecs, 1, 2 * PAGE_SIZE);
	return iter;
}

static void flushes_the_data_cache(struct kunit *test)
{
	const size_t n = 2 * PAGE_SIZE;
	struct fastcopy_set_stream set_stream;
	struct fastcopy_stream stream;
	struct fastcopy_iter iter, to;
	struct fastcopy_match match;

	fcpy_use(test, FCPY_TIER_GPR, FCPY_TUNING_DEFAULT);
	fcpy_tree_make(test, &tree, FCPY_TREE_KVEC, flat, 0);
	fastcopy_stream_init(&stream, fcpy_pattern);
	fastcopy_set_stream_init(&set_stream, fcpy_set);
	fcpy_flush_hook = flush_model;

	user_wrote = true;
	KUNIT_EXPECT_EQ(test, fastcopy_iter_read(after_user_write(&iter, "new"), flat, n, 0), 0);
	KUNIT_EXPECT_EQ(test, memcmp(flat, scratch, n), 0);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_is_all(after_user_write(&iter, ""), 0, n), 1);
	after_user_write(&iter, FCPY_CALL_WORD);
	KUNIT_EXPECT_GT(test, fastcopy_iter_find(&iter, &stream, n), 0);
	after_user_write(&iter, FCPY_CALL_WORD);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_find_set(&iter, &set_stream, n, &match), 1);

	user_wrote = false;
	fcpy_random_fill(flat, n);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_fill(after_user_write(&iter, ""), 'f', n, 0), 0);
	KUNIT_EXPECT_NULL(test, memchr_inv(scratch, 'f', n));
	KUNIT_EXPECT_EQ(test, fastcopy_iter_write(after_user_write(&iter, ""), flat, n, 0), 0);
	KUNIT_EXPECT_EQ(test, memcmp(scratch, flat, n), 0);
	fastcopy_iter_init_bvec(&to, tree.bvecs, 1, n);
	iter = to;
	KUNIT_EXPECT_EQ(test, fastcopy_iter_skip(&iter, 4) ?: fastcopy_iter_copy(&to, &iter, n - 4, 0), 0);
	KUNIT_EXPECT_EQ(test, memcmp(scratch, flat + 4, n - 4), 0);

	fcpy_flush_hook = NULL;
}

static void copies_between_any_two(struct kunit *test)
{
	for (int round = 0; round < FCPY_NR_TREE_KINDS * FCPY_NR_TREE_KINDS; round++) {
		int from_kind = round % FCPY_NR_TREE_KINDS;
		int to_kind = round / FCPY_NR_TREE_KINDS % FCPY_NR_TREE_KINDS;
		size_t n = any_length(), skip = fcpy_random_below(n + 1);
		struct fastcopy_iter from, to;

		if (!fcpy_tree_possible(from_kind) || !fcpy_tree_possible(to_kind))
			continue;
		fcpy_random_fill(flat, n);
		fcpy_random_fill(other_bytes, n);
		fcpy_tree_make(test, &tree, from_kind, flat, n);
		fcpy_tree_make(test, &second, to_kind, other_bytes, n);
		fcpy_tree_start(&from, &tree);
		fcpy_tree_start(&to, &second);

		KUNIT_ASSERT_EQ(test, fastcopy_iter_skip(&to, skip), 0);
		KUNIT_ASSERT_EQ(test, fastcopy_iter_copy(&to, &from, n - skip, round), 0);
		KUNIT_EXPECT_TRUE(test, fastcopy_iter_left(&from) == skip && !fastcopy_iter_left(&to));
		memcpy(other_bytes + skip, flat, n - skip);
		FCPY_CHECK(test, fcpy_tree_holds(&second, other_bytes) && fcpy_tree_holds(&tree, flat),
			   "from kind %d to kind %d", from_kind, to_kind);
	}
}

static void too_much_is_refused_whole(struct kunit *test)
{
	const struct kvec ring[] = { { flat + 6, 2 }, { flat, 2 } }, roomy = { scratch, 9 };
	struct fastcopy_iter iter, big;

	memcpy(flat, "CD....AB", 8);
	memset(scratch, 0, 9);
	fastcopy_iter_init_kvec(&iter, ring, 2);
	fastcopy_iter_init_kvec(&big, &roomy, 1);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_read(&iter, scratch, 5, 0), -ENODATA);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_write(&iter, scratch, 5, 0), -ENOSPC);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_copy(&big, &iter, 5, 0), -ENODATA);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_copy(&iter, &big, 5, 0), -ENOSPC);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_is_all(&iter, 'A', 5), -ENODATA);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_read(&iter, scratch, 4, 0), 0);
	KUNIT_EXPECT_STREQ(test, (char *)scratch, "ABCD");
	KUNIT_EXPECT_EQ(test, fastcopy_iter_left(&big), 9ULL);
}

/* sg_miter would give bytes from outside this list. */
static void a_used_up_entry_has_no_bytes(struct kunit *test)
{
	struct scatterlist sg[2];
	u8 *bytes;

	fcpy_tree_make(test, &tree, FCPY_TREE_KVEC, flat, 0);
	bytes = page_address(tree.pages) + PAGE_SIZE;
	memcpy(bytes + 50, "secret", 6);
	memcpy(bytes + 100, "needle", 6);
	sg_init_table(sg, 2);
	sg_set_page(&sg[0], tree.pages, 0, PAGE_SIZE);
	sg_set_page(&sg[1], tree.pages, 6, PAGE_SIZE + 100);

	fcpy_pattern_set(test, "needle", 6, 0);
	KUNIT_EXPECT_EQ(test, fastcopy_find_sg(fcpy_pattern, sg, 2, 0, U64_MAX), 0LL);
	fcpy_pattern_set(test, "secret", 6, 0);
	KUNIT_EXPECT_EQ(test, fastcopy_find_sg(fcpy_pattern, sg, 2, 0, U64_MAX), -1LL);

	sg_set_page(&sg[0], NULL, 4, 100);
	KUNIT_EXPECT_EQ(test, fastcopy_find_sg(fcpy_pattern, sg, 2, 1, U64_MAX), (s64)-EFAULT);
	KUNIT_EXPECT_EQ(test, fastcopy_find_sg(fcpy_pattern, sg, 2, 4, U64_MAX), -1LL);
}

#ifdef CONFIG_NET
/* With this linear part, then the frag list @list; and @next after it in its own */
static struct sk_buff *skb_of(struct kunit *test, const char *text, struct sk_buff *list,
			      struct sk_buff *next)
{
	struct sk_buff *skb = alloc_skb(strlen(text), GFP_KERNEL);

	KUNIT_ASSERT_NOT_NULL(test, skb);
	skb_put_data(skb, text, strlen(text));
	skb_shinfo(skb)->frag_list = list;
	for (; list; list = list->next)
		skb->data_len += list->len;
	skb->len += skb->data_len;
	skb->next = next;
	return skb;
}

static s64 find_in_skb(struct kunit *test, const char *text, unsigned int from)
{
	fcpy_pattern_set(test, text, strlen(text), 0);
	return fastcopy_find_skb(fcpy_pattern, tree.skb, from, UINT_MAX);
}

static void nested_frag_lists(struct kunit *test)
{
	fcpy_tree_release(&tree);
	tree.skb = skb_of(test, "AAAA", skb_of(test, "/etc", skb_of(test, "XXXX", NULL, NULL),
					       skb_of(test, "/motd", NULL, NULL)), NULL);
	KUNIT_EXPECT_EQ(test, find_in_skb(test, "XXXX", 0), 8LL);
	KUNIT_EXPECT_EQ(test, find_in_skb(test, "/motd", 0), 12LL);
	KUNIT_EXPECT_EQ(test, find_in_skb(test, "/etc/motd", 0), -1LL);
}

/* At each depth, another skb waits behind the one that nests. */
static void nesting_past_the_limit_is_an_error(struct kunit *test)
{
	for (int depth = FASTCOPY_SKB_DEPTH; depth <= FASTCOPY_SKB_DEPTH + 1; depth++) {
		struct sk_buff *list = skb_of(test, "core", NULL, NULL);

		for (int i = 0; i < depth; i++)
			list = skb_of(test, "(", list, skb_of(test, ")", NULL, NULL));
		fcpy_tree_release(&tree);
		tree.skb = skb_of(test, "", list, NULL);
		KUNIT_EXPECT_EQ(test, find_in_skb(test, "core))", 0),
				(s64)(depth > FASTCOPY_SKB_DEPTH ? -EMSGSIZE : depth));
	}
}

static void unreadable_fragments(struct kunit *test)
{
#if FCPY_SINCE(6, 12)
	struct fastcopy_iter iter;

	fcpy_tree_make(test, &tree, FCPY_TREE_KVEC, flat, 0);
	tree.skb = skb_of(test, "head", NULL, NULL);
	get_page(tree.pages);
	skb_add_rx_frag(tree.skb, 0, tree.pages, 0, 100, 100);
	tree.skb->unreadable = true;

	KUNIT_EXPECT_EQ(test, find_in_skb(test, "ead", 0), 1LL);
	KUNIT_EXPECT_EQ(test, find_in_skb(test, "tail", 0), (s64)-EFAULT);
	KUNIT_EXPECT_EQ(test, find_in_skb(test, "tail", 50), (s64)-EFAULT);
	KUNIT_EXPECT_EQ(test, fastcopy_find_skb(fcpy_pattern, tree.skb, 0, 4), -1LL);

	fastcopy_iter_init_skb(&iter, tree.skb);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_read(&iter, scratch, 10, 0), -EFAULT);
	KUNIT_EXPECT_TRUE(test, !memcmp(scratch, "head", 4) && fastcopy_iter_left(&iter) == 100);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_write(&iter, scratch, 1, 0), -EFAULT);
	KUNIT_EXPECT_EQ(test, fastcopy_iter_is_all(&iter, 0, 1), -EFAULT);
#else
	kunit_skip(test, "every fragment is readable before 6.12");
#endif
}

#define SKB_CASES \
	KUNIT_CASE(nested_frag_lists), KUNIT_CASE(nesting_past_the_limit_is_an_error), \
	KUNIT_CASE(unreadable_fragments),
#else
#define SKB_CASES
#endif /* CONFIG_NET */

static void finish(struct kunit_suite *suite)
{
	fcpy_tree_release(&tree);
	fcpy_tree_release(&second);
}

FCPY_SUITE_WITH(iter, fcpy_suite_init, finish,
		KUNIT_CASE(random_kvecs),
		KUNIT_CASE(random_scatterlists),
		KUNIT_CASE(random_skbs),
		KUNIT_CASE(random_bios),
		KUNIT_CASE(random_bvecs),
		KUNIT_CASE(random_page_arrays),
		KUNIT_CASE(random_xdp_buffers),
		FCPY_CASE(fills),
		FCPY_CASE(copies_between_any_two),
		FCPY_CASE(copies_within_one),
		KUNIT_CASE(strips_a_header_at_every_length),
		KUNIT_CASE(overlaps_that_are_not_plain_to_see),
		KUNIT_CASE(arrays_that_lack_bytes),
		KUNIT_CASE(flushes_the_data_cache),
		KUNIT_CASE(too_much_is_refused_whole),
		SKB_CASES
		KUNIT_CASE(a_used_up_entry_has_no_bytes));
