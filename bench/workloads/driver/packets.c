// SPDX-License-Identifier: GPL-2.0-only
/* A chain of xt_string rules, called as ip_tables calls them. An operation is one packet. */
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

/* One packet in this many holds a pattern. The others pass every rule. */
#define HIT_EVERY	16

static const char *const patterns[] = {
	"/etc/passwd", "cmd.exe", "<script>", "UNION SELECT", "../../", "/bin/sh", "wp-login.php",
	"BitTorrent protocol", "announce.php?passkey=", "info_hash", "xmlrpc.php", "${jndi:",
	"User-Agent: sqlmap", "base64_decode(", "/.git/config", "Host: ads.example.net",
	"friendly-scanner", "powershell -enc", "get_peers", "() { :; };",
};

#define RULES	ARRAY_SIZE(patterns)

/* Half of the packets are made of these, and half of random bytes, as if encrypted. */
static const char *const words[] = {
	"GET /", "index.php?page=", " HTTP/1.1\r\n", "Host: www.example.org\r\n",
	"User-Agent: Mozilla/5.0 ", "Accept: text/html\r\n", "Cookie: session=", "<div class=\"",
	"</div>\n", "<a href=\"/", "\">", "<span>", "images/", ".png", "function(", "); ", "the ",
	"of ", "and ", "to ", "in ", "that ", "server ", "protocol ", "password ", "information ",
	"select ", "configuration ", "friends ", "because ", "2048", ", ",
};

struct chain {
	struct xt_match *match;
	unsigned int nr_rules;
	struct xt_string_info rules[RULES];
	struct sk_buff *packets[PACKETS];
};

/* The first rule that matches that packet, or RULES */
static unsigned int verdict_for(unsigned int packet)
{
	return packet % HIT_EVERY ? RULES : packet / HIT_EVERY % RULES;
}

static void fill_payload(u8 *payload, unsigned int packet, struct rnd_state *random)
{
	bool text = prandom_u32_state(random) % 2;
	unsigned int rule = verdict_for(packet);
	size_t len;

	prandom_bytes_state(random, payload, PAYLOAD);
	for (size_t at = 0; text && at < PAYLOAD; at += len) {
		const char *word = words[prandom_u32_state(random) % ARRAY_SIZE(words)];

		len = min(strlen(word), PAYLOAD - at);
		memcpy(payload + at, word, len);
	}
	if (rule < RULES) {
		len = strlen(patterns[rule]);
		memcpy(payload + prandom_u32_state(random) % (PAYLOAD - len), patterns[rule], len);
	}
}

static int make_packets(struct chain *chain)
{
	struct rnd_state random;

	prandom_seed_state(&random, 1);
	for (unsigned int i = 0; i < PACKETS; i++) {
		chain->packets[i] = alloc_skb(PAYLOAD, GFP_KERNEL);
		if (!chain->packets[i])
			return -ENOMEM;
		fill_payload(skb_put(chain->packets[i], PAYLOAD), i, &random);
	}
	return 0;
}

static int add_rules(struct chain *chain, const char *algorithm)
{
	for (; chain->nr_rules < RULES; chain->nr_rules++) {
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
		rule->patlen = strscpy(rule->pattern, patterns[chain->nr_rules]);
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
	module_put(chain->match->me);
}

static unsigned int filter(const struct chain *chain, const struct sk_buff *packet)
{
	struct xt_action_param param = { .match = chain->match };
	unsigned int rule;

	local_bh_disable();
	for (rule = 0; rule < RULES; rule++) {
		param.matchinfo = &chain->rules[rule];
		if (chain->match->match(packet, &param))
			break;
	}
	local_bh_enable();
	return rule;
}

static int run_laps(const struct chain *chain, unsigned int laps)
{
	for (unsigned int i = 0; i < laps * PACKETS; i++) {
		if (filter(chain, chain->packets[i % PACKETS]) != verdict_for(i % PACKETS))
			return -EBADMSG;
		cond_resched();
	}
	return 0;
}

int fcpy_workload_packets(const char *target)
{
	struct chain *chain __free(kfree) = kzalloc(sizeof(*chain), GFP_KERNEL);
	int err;

	if (!chain)
		return -ENOMEM;
	chain->match = xt_request_find_match(NFPROTO_IPV4, "string", 1);
	if (IS_ERR(chain->match))
		return PTR_ERR(chain->match);
	err = make_packets(chain) ?: add_rules(chain, target) ?: run_laps(chain, 1);
	if (!err) {
		fcpy_round_start();
		err = run_laps(chain, LAPS);
		fcpy_round_stop();
	}
	free_chain(chain);
	return err ?: LAPS * PACKETS;
}
