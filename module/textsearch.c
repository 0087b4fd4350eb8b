// SPDX-License-Identifier: GPL-2.0-only
/*
 * ts_fastcopy.ko: patterns as the textsearch algorithm "fastcopy", for the string
 * match of iptables, the text match of tc, and any other user of textsearch.
 */

#include <linux/module.h>
#include <linux/string.h>
#include <linux/textsearch.h>
#include <fastcopy/fastcopy.h>

/* @needle is kept as it was given, for tc to show. */
struct ts_fastcopy {
	struct fastcopy_pattern *pattern;
	unsigned int len;
	u8 needle[];
};

static unsigned int ts_fastcopy_find(struct ts_config *conf, struct ts_state *state)
{
	const struct ts_fastcopy *ts = ts_config_priv(conf);
	unsigned int start = state->offset, consumed = start, len;
	struct fastcopy_stream stream;
	const u8 *block;

	fastcopy_stream_init(&stream, ts->pattern);
	while ((len = conf->get_next_block(consumed, &block, conf, state))) {
		s64 at = fastcopy_stream_find(&stream, block, len);

		if (at >= 0) {
			state->offset = start + at + ts->len;
			return start + at;
		}
		consumed += len;
	}
	return UINT_MAX;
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
