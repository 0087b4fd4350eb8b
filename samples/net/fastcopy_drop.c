// SPDX-License-Identifier: GPL-2.0-only
/*
 * A packet filter: drops incoming IPv4 packets that have a given text, in any case,
 * after their IP header.
 *
 *	make -C /lib/modules/$(uname -r)/build M=$PWD
 *	modprobe fastcopy && insmod fastcopy_drop.ko text=/etc/passwd
 *
 * To follow a connection across packets, keep a struct fastcopy_stream with it, and
 * give that each piece of payload in order.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/module.h>
#include <linux/netfilter.h>
#include <linux/netfilter_ipv4.h>
#include <net/ip.h>
#include <fastcopy/skb.h>

static char *text = "";
module_param(text, charp, 0444);
MODULE_PARM_DESC(text, "Drop packets that contain this");

/* Every CPU reads it at once, with no lock. */
static struct fastcopy_pattern *pattern;

/* The packet may be in any number of fragments: it needs no skb_linearize(). */
static unsigned int drop_hook(void *priv, struct sk_buff *skb, const struct nf_hook_state *state)
{
	return fastcopy_find_skb(pattern, skb, ip_hdrlen(skb), skb->len) < 0 ? NF_ACCEPT : NF_DROP;
}

static const struct nf_hook_ops drop_ops = {
	.hook		= drop_hook,
	.pf		= NFPROTO_IPV4,
	.hooknum	= NF_INET_LOCAL_IN,
	.priority	= NF_IP_PRI_FILTER,
};

static int __init drop_init(void)
{
	int err;

	fastcopy_init();
	pattern = fastcopy_pattern_alloc(text, strlen(text), FASTCOPY_IGNORE_CASE, GFP_KERNEL);
	if (IS_ERR(pattern)) {
		pr_err("cannot look for text=\"%s\": %pe\n", text, pattern);
		return PTR_ERR(pattern);
	}
	err = nf_register_net_hook(&init_net, &drop_ops);
	if (err)
		fastcopy_pattern_free(pattern);
	return err;
}
module_init(drop_init);

static void __exit drop_exit(void)
{
	nf_unregister_net_hook(&init_net, &drop_ops);
	/* Another CPU may still be in the hook. */
	synchronize_net();
	fastcopy_pattern_free(pattern);
}
module_exit(drop_exit);

MODULE_DESCRIPTION("Sample: drop packets that match a fastcopy pattern");
MODULE_LICENSE("GPL");
