// SPDX-License-Identifier: GPL-2.0-only
/*
 * ts_fastcopy.ko: patterns as the textsearch algorithm "fastcopy", for the string
 * match of iptables, the text match of tc, and any other user of textsearch.
 */

#include <linux/minmax.h>
#include <linux/module.h>
#include <linux/string.h>
#include <linux/textsearch.h>
#include <fastcopy/fastcopy.h>

#include "compat.h"

/* @needle is kept as it was given, for tc to show. */
struct ts_fastcopy {
	struct fastcopy_pattern *pattern;
	unsigned int len;
	u8 needle[];
};

/* Enough for the end of a block under any rule of iptables, whose needles have up to 128 bytes */
#define KEPT_MAX	128

static unsigned int matched(const struct ts_fastcopy *ts, struct ts_state *state, unsigned int at)
{
	state->offset = at + ts->len;
	return at;
}

/* A rule's length repeats, so this beats the string instruction that a plan may have chosen. */
static void keep(u8 *kept, const u8 *s, unsigned int n)
{
	if (n < 8) {
		fastcopy_memcpy(kept, s, n);
		return;
	}
	for (unsigned int i = 0; i < n - 8; i += 8)
		fastcopy_memcpy(kept + i, s + i, 8);
	fastcopy_memcpy(kept + n - 8, s + n - 8, 8);
}

/* Whether the block is one byte that is in no match. A call would take longer than kmp's step. */
static bool is_stray_byte(const struct ts_fastcopy *ts, const struct fastcopy_stream *stream,
			  const u8 *block, unsigned int len)
{
	return len == 1 && !fastcopy_stream_pending(stream) &&
	       (block[0] ^ ts->needle[0]) & ~('a' ^ 'A');
}

/*
 * The first block, of @len bytes, has no match. Most packets have no second, and
 * to find how much of the needle ends the first can take longer than the search
 * did. So that waits until there is one. The first is unmapped by then, hence the copy.
 */
static unsigned int find_after_first(struct ts_config *conf, struct ts_state *state,
				     const u8 *block, unsigned int len)
{
	const struct ts_fastcopy *ts = ts_config_priv(conf);
	unsigned int consumed = state->offset + len, tail = min(len, ts->len - 1);
	unsigned int start = consumed - tail, nr_kept = 0;
	u8 kept[KEPT_MAX] __uninitialized;
	struct fastcopy_stream stream;

	fastcopy_stream_init(&stream, ts->pattern);
	if (tail <= sizeof(kept)) {
		keep(kept, block + len - tail, tail);
		nr_kept = tail;
	} else {
		fastcopy_stream_find(&stream, block + len - tail, tail);
	}

	len = conf->get_next_block(consumed, &block, conf, state);
	if (likely(!len))
		return UINT_MAX;
	fastcopy_stream_find(&stream, kept, nr_kept);
	do {
		if (is_stray_byte(ts, &stream, block, len)) {
			/* The stream does not count it. */
			start++;
		} else {
			s64 at = fastcopy_stream_find(&stream, block, len);

			if (at >= 0)
				return matched(ts, state, start + at);
		}
		consumed += len;
		len = conf->get_next_block(consumed, &block, conf, state);
	} while (len);
	return UINT_MAX;
}

static unsigned int ts_fastcopy_find(struct ts_config *conf, struct ts_state *state)
{
	const struct ts_fastcopy *ts = ts_config_priv(conf);
	const u8 *block, *match;
	unsigned int len = conf->get_next_block(state->offset, &block, conf, state);

	if (!len)
		return UINT_MAX;
	/* With a match at every byte, kmp takes one step for each: less than a call. */
	if (ts->len == 1 && block[0] == ts->needle[0])
		return matched(ts, state, state->offset);
	match = fastcopy_find(ts->pattern, block, len);
	if (match)
		return matched(ts, state, state->offset + (match - block));
	return find_after_first(conf, state, block, len);
}

static struct ts_config *ts_fastcopy_init(const void *needle, unsigned int len, gfp_t gfp,
					  int flags)
{
	struct fastcopy_pattern *pattern;
	struct ts_fastcopy *ts;
	struct ts_config *conf;

	pattern = fastcopy_pattern_alloc(needle, len,
					 flags & TS_IGNORECASE ? FASTCOPY_IGNORE_CASE : 0, gfp);
	if (IS_ERR(pattern))
		return ERR_CAST(pattern);
	conf = alloc_ts_config(sizeof(*ts) + len, gfp);
	if (IS_ERR(conf)) {
		fastcopy_pattern_free(pattern);
		return conf;
	}

	conf->flags = flags;
	ts = ts_config_priv(conf);
	ts->pattern = pattern;
	ts->len = len;
	memcpy(ts->needle, needle, len);
	return conf;
}

static void ts_fastcopy_destroy(struct ts_config *conf)
{
	const struct ts_fastcopy *ts = ts_config_priv(conf);

	fastcopy_pattern_free(ts->pattern);
}

static void *ts_fastcopy_get_pattern(struct ts_config *conf)
{
	struct ts_fastcopy *ts = ts_config_priv(conf);

	return ts->needle;
}

static unsigned int ts_fastcopy_get_pattern_len(struct ts_config *conf)
{
	const struct ts_fastcopy *ts = ts_config_priv(conf);

	return ts->len;
}

static struct ts_ops ts_fastcopy_ops = {
	.name		 = "fastcopy",
	.init		 = ts_fastcopy_init,
	.find		 = ts_fastcopy_find,
	.destroy	 = ts_fastcopy_destroy,
	.get_pattern	 = ts_fastcopy_get_pattern,
	.get_pattern_len = ts_fastcopy_get_pattern_len,
	.owner		 = THIS_MODULE,
	.list		 = LIST_HEAD_INIT(ts_fastcopy_ops.list),
};

static int __init ts_fastcopy_load(void)
{
	return textsearch_register(&ts_fastcopy_ops);
}
module_init(ts_fastcopy_load);

static void __exit ts_fastcopy_unload(void)
{
	textsearch_unregister(&ts_fastcopy_ops);
}
module_exit(ts_fastcopy_unload);

MODULE_DESCRIPTION("Text search by fastcopy's patterns");
MODULE_LICENSE("GPL");
