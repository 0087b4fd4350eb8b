// SPDX-License-Identifier: GPL-2.0-only
/*
 * A packet filter: drops packets that ask for a host name from a list, or that hold a
 * given text, in any case. It sees incoming IPv4, in the first network namespace.
 *
 *	make -C /lib/modules/$(uname -r)/build M=$PWD
 *	modprobe fastcopy && insmod fastcopy_drop.ko list=/etc/blocklist text=/etc/passwd
 *	cat /sys/kernel/debug/fastcopy_drop/hits
 *
 * The list has a name on each line, or is a hosts file. "example.com" also blocks
 * "www.example.com", but not "notexample.com" or "example.com.au".
 *
 * It looks at one packet at a time. To follow a connection across packets, keep a stream
 * with the connection, and feed it each packet's payload in order.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/debugfs.h>
#include <linux/kernel_read_file.h>
#include <linux/module.h>
#include <linux/netfilter.h>
#include <linux/netfilter_ipv4.h>
#include <linux/seq_file.h>
#include <linux/sizes.h>
#include <linux/tcp.h>
#include <linux/udp.h>
#include <net/ip.h>

#include "blocklist.h"

#define LIST_BYTES_MAX	SZ_64M

static char *list = "";
module_param(list, charp, 0444);
MODULE_PARM_DESC(list, "Drop packets that contain a host name from this file");

static char *text = "";
module_param(text, charp, 0444);
MODULE_PARM_DESC(text, "Drop packets that contain this");

static struct blocklist blocklist;
static struct fastcopy_pattern *pattern;
static struct dentry *dir;

/* Where the text of a packet starts. A port or a checksum could pass for a letter of a name. */
static unsigned int payload_offset(const struct sk_buff *skb)
{
	unsigned int offset = ip_hdrlen(skb);
	const struct tcphdr *tcp;
	struct tcphdr copy;

	if (ip_hdr(skb)->protocol == IPPROTO_UDP) {
		offset += sizeof(struct udphdr);
	} else if (ip_hdr(skb)->protocol == IPPROTO_TCP) {
		tcp = skb_header_pointer(skb, offset, sizeof(copy), &copy);
		offset += tcp ? 4 * tcp->doff : 0;
	}
	return min(offset, skb->len);
}

/*
 * The packet may be in any number of fragments: it needs no skb_linearize(). Only -1
 * means that the text is not there, so one that could not be searched is dropped.
 */
static unsigned int drop_hook(void *priv, struct sk_buff *skb, const struct nf_hook_state *state)
{
	if (pattern && fastcopy_find_skb(pattern, skb, ip_hdrlen(skb), skb->len) != -1)
		return NF_DROP;
	if (blocklist.set && blocklist_blocks(&blocklist, skb, payload_offset(skb)))
		return NF_DROP;
	return NF_ACCEPT;
}

static const struct nf_hook_ops drop_ops = {
	.hook		= drop_hook,
	.pf		= NFPROTO_IPV4,
	.hooknum	= NF_INET_LOCAL_IN,
	.priority	= NF_IP_PRI_FILTER,
};

/* The names that have blocked a packet, each after its count */
static int hits_show(struct seq_file *seq, void *unused)
{
	for (size_t i = 0; i < blocklist.count; i++) {
		const struct fastcopy_needle *name = &blocklist.names[i];
		long hits = atomic_long_read(&blocklist.hits[i]);

		if (hits)
			seq_printf(seq, "%ld %.*s\n", hits, (int)name->len, (const char *)name->bytes);
	}
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(hits);

static int __init load_list(void)
{
	void *contents = NULL;
	ssize_t size = kernel_read_file_from_path(list, 0, &contents, LIST_BYTES_MAX, NULL,
						  READING_POLICY);

	if (size < 0) {
		pr_err("cannot read list=\"%s\", a file of 1 byte to 64 MiB: %pe\n", list,
		       ERR_PTR(size));
		return size;
	}
	return blocklist_parse(&blocklist, contents, size);
}

static int __init load_text(void)
{
	pattern = fastcopy_pattern_alloc(text, strlen(text), FASTCOPY_IGNORE_CASE, GFP_KERNEL);
	if (IS_ERR(pattern))
		pr_err("cannot look for text=\"%s\": %pe\n", text, pattern);
	return PTR_ERR_OR_ZERO(pattern);
}

static void free_needles(void)
{
	blocklist_free(&blocklist);
	fastcopy_pattern_free(pattern);
}

static int __init drop_init(void)
{
	int err = 0;

	fastcopy_init();
	if (!*list && !*text) {
		pr_err("give list=FILE, text=TEXT or both\n");
		return -EINVAL;
	}
	if (*list)
		err = load_list();
	if (*text && !err)
		err = load_text();
	if (!err)
		err = nf_register_net_hook(&init_net, &drop_ops);
	if (err) {
		free_needles();
		return err;
	}
	dir = debugfs_create_dir(KBUILD_MODNAME, NULL);
	debugfs_create_file("hits", 0400, dir, NULL, &hits_fops);
	return 0;
}
module_init(drop_init);

static void __exit drop_exit(void)
{
	debugfs_remove(dir);
	nf_unregister_net_hook(&init_net, &drop_ops);
	/* Another CPU may still be in the hook. */
	synchronize_net();
	free_needles();
}
module_exit(drop_exit);

MODULE_DESCRIPTION("Sample: drop packets by a blocklist of host names, or by a text");
MODULE_LICENSE("GPL");
