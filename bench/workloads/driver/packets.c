// SPDX-License-Identifier: GPL-2.0-only
/*
 * A chain of xt_string rules, called as ip_tables calls them, or a blocklist with the
 * same needles. An operation is one packet.
 */
#include <linux/module.h>
#include <linux/netfilter/x_tables.h>
#include <linux/netfilter/xt_string.h>
#include <linux/prandom.h>
#include <linux/skbuff.h>
#include <linux/slab.h>
#include <net/net_namespace.h>

#include "workload.h"

#define PAYLOAD		1460
#define PACKETS		512
#define LAPS		4

/* A thousand rules take so long that a few packets must do. */
#define NAMES		1000
#define NAME_PACKETS	64
#define NAME_BYTES	40

/* One packet in this many holds a pattern. The others pass every rule. */
#define HIT_EVERY	16

static const char *const patterns[] = {
	"/etc/passwd", "cmd.exe", "<script>", "UNION SELECT", "../../", "/bin/sh", "wp-login.php",
	"BitTorrent protocol", "announce.php?passkey=", "info_hash", "xmlrpc.php", "${jndi:",
	"User-Agent: sqlmap", "base64_decode(", "/.git/config", "Host: ads.example.net",
	"friendly-scanner", "powershell -enc", "get_peers", "() { :; };",
};

/* Half of the packets are made of these, and half of random bytes, as if encrypted. */
static const char *const words[] = {
	"GET /", "index.php?page=", " HTTP/1.1\r\n", "Host: www.example.org\r\n",
	"User-Agent: Mozilla/5.0 ", "Accept: text/html\r\n", "Cookie: session=", "<div class=\"",
	"</div>\n", "<a href=\"/", "\">", "<span>", "images/", ".png", "function(", "); ", "the ",
	"of ", "and ", "to ", "in ", "that ", "server ", "protocol ", "password ", "information ",
	"select ", "configuration ", "friends ", "because ", "2048", ", ",
};

struct chain {
	const char *const *needles;
	unsigned int nr_needles, nr_packets;
	struct xt_match *match;		/* NULL for the blocklist */
	unsigned int nr_rules;
	struct xt_string_info rules[NAMES];
	struct sk_buff *packets[PACKETS];
};

/* The first rule that matches that packet, or the number of rules */
static unsigned int verdict_for(const struct chain *chain, unsigned int packet)
{
	/* An odd step, so that a few packets reach rules all along the chain */
	return packet % HIT_EVERY ? chain->nr_needles : packet / HIT_EVERY * 301 % chain->nr_needles;
}

static void fill_payload(const struct chain *chain, u8 *payload, unsigned int packet,
			 struct rnd_state *random)
{
	bool text = prandom_u32_state(random) % 2;
	unsigned int rule = verdict_for(chain, packet);
	size_t len;

	prandom_bytes_state(random, payload, PAYLOAD);
	for (size_t at = 0; text && at < PAYLOAD; at += len) {
		const char *word = words[prandom_u32_state(random) % ARRAY_SIZE(words)];

		len = min(strlen(word), PAYLOAD - at);
		memcpy(payload + at, word, len);
	}
	if (rule < chain->nr_needles) {
		len = strlen(chain->needles[rule]);
		payload += prandom_u32_state(random) % (PAYLOAD - len - 2);
		memset(payload, ' ', len + 2);
		memcpy(payload + 1, chain->needles[rule], len);
	}
}

static int make_packets(struct chain *chain)
{
	struct rnd_state random;

	prandom_seed_state(&random, 1);
	for (unsigned int i = 0; i < chain->nr_packets; i++) {
		chain->packets[i] = alloc_skb(PAYLOAD, GFP_KERNEL);
		if (!chain->packets[i])
			return -ENOMEM;
		fill_payload(chain, skb_put(chain->packets[i], PAYLOAD), i, &random);
	}
	return 0;
}

static int add_rules(struct chain *chain, const char *algorithm)
{
	chain->match = xt_request_find_match(NFPROTO_IPV4, "string", 1);
	if (IS_ERR(chain->match))
		return PTR_ERR(chain->match);
	for (; chain->nr_rules < chain->nr_needles; chain->nr_rules++) {
		struct xt_string_info *rule = &chain->rules[chain->nr_rules];
		struct xt_mtchk_param param = {
			.net = &init_net,
			.table = "filter",
			.match = chain->match,
			.matchinfo = rule,
			.family = NFPROTO_IPV4,
		};
		int err;

		rule->to_offset = U16_MAX;
		rule->patlen = strscpy(rule->pattern, chain->needles[chain->nr_rules]);
		if (strscpy(rule->algo, algorithm) < 0)
			return -ENAMETOOLONG;
		err = xt_check_match(&param, XT_ALIGN(sizeof(*rule)), 0, false);
		if (err)
			return err;
	}
	return 0;
}

static void free_chain(struct chain *chain)
{
	struct xt_mtdtor_param param = { .net = &init_net, .match = chain->match };

	while (chain->nr_rules--) {
		param.matchinfo = &chain->rules[chain->nr_rules];
		chain->match->destroy(&param);
	}
	for (unsigned int i = 0; i < PACKETS; i++)
		consume_skb(chain->packets[i]);
	if (!IS_ERR_OR_NULL(chain->match))
		module_put(chain->match->me);
}

static unsigned int first_rule(const struct chain *chain, const struct sk_buff *packet)
{
	struct xt_action_param param = { .match = chain->match };
	unsigned int rule;

	for (rule = 0; rule < chain->nr_rules; rule++) {
		param.matchinfo = &chain->rules[rule];
		if (chain->match->match(packet, &param))
			break;
	}
	return rule;
}

static int run_laps(const struct chain *chain, unsigned int laps)
{
	for (unsigned int i = 0; i < laps * chain->nr_packets; i++) {
		unsigned int packet = i % chain->nr_packets, verdict = verdict_for(chain, packet);
		const struct sk_buff *skb = chain->packets[packet];
		bool right;

		local_bh_disable();
		right = chain->match ? first_rule(chain, skb) == verdict :
				       fcpy_hooks.blocks(skb) == (verdict < chain->nr_needles);
		local_bh_enable();
		if (!right)
			return -EBADMSG;
		cond_resched();
	}
	return 0;
}

/* @algorithm is NULL if the blocklist has the needles. */
static int run_chain(const char *const *needles, unsigned int nr_needles, const char *algorithm,
		     unsigned int nr_packets, unsigned int laps)
{
	struct chain *chain __free(kvfree) = kvzalloc(sizeof(*chain), GFP_KERNEL);
	int err;

	if (!chain)
		return -ENOMEM;
	chain->needles = needles;
	chain->nr_needles = nr_needles;
	chain->nr_packets = nr_packets;
	err = make_packets(chain) ?: algorithm ? add_rules(chain, algorithm) : 0;
	err = err ?: run_laps(chain, 1);
	if (!err) {
		fcpy_round_start();
		err = run_laps(chain, laps);
		fcpy_round_stop();
	}
	free_chain(chain);
	return err ?: laps * nr_packets;
}

int fcpy_workload_packets(const char *target)
{
	return run_chain(patterns, ARRAY_SIZE(patterns), target, PACKETS, LAPS);
}

static int load_blocklist(const char *const *names)
{
	char *text = fcpy_hooks.load_names ? kvmalloc(NAMES * NAME_BYTES, GFP_KERNEL) : NULL;
	size_t size = 0;

	if (!text)
		return fcpy_hooks.load_names ? -ENOMEM : -ENODEV;
	for (unsigned int i = 0; i < NAMES; i++)
		size += sprintf(text + size, "%s\n", names[i]);
	return fcpy_hooks.load_names(text, size);
}

int fcpy_workload_names(const char *target)
{
	static const char *const starts[] = { "ads", "cdn", "track", "www", "metrics", "static" };
	static const char *const ends[] = { "com", "net", "org", "io", "example.com" };
	static char bytes[NAMES][NAME_BYTES];
	static const char *names[NAMES];
	bool as_set = !strcmp(target, "set");
	struct rnd_state random;

	prandom_seed_state(&random, 2);
	for (unsigned int i = 0; i < NAMES; i++) {
		char label[12] = {};

		for (unsigned int at = 0; at < 6 + i % 6; at++)
			label[at] = 'a' + prandom_u32_state(&random) % 26;
		sprintf(bytes[i], "%s.%s.%s", starts[i % ARRAY_SIZE(starts)], label,
			ends[i % ARRAY_SIZE(ends)]);
		names[i] = bytes[i];
	}
	return (as_set ? load_blocklist(names) : 0) ?:
	       run_chain(names, NAMES, as_set ? NULL : target, NAME_PACKETS, 1);
}
