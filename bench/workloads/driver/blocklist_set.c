// SPDX-License-Identifier: GPL-2.0-only
/* The network sample's blocklist, for the driver to call. */
#include "samples/net/listfile.c"
#include "samples/net/blocklist.c"
#include "samples/net/protocols.c"

#include <linux/module.h>

#include "workload.h"

static struct blocklist blocklist;

static int load_names(char *text, size_t size)
{
	blocklist_free(&blocklist);
	blocklist = (struct blocklist){};
	return blocklist_parse(&blocklist, text, size);
}

static bool blocks(const struct sk_buff *skb)
{
	return blocklist_blocks(&blocklist, skb, 0);
}

static int __init blocklist_set_init(void)
{
	fcpy_hooks.load_names = load_names;
	fcpy_hooks.blocks = blocks;
	return 0;
}
module_init(blocklist_set_init);

static void __exit blocklist_set_exit(void)
{
	fcpy_hooks.load_names = NULL;
	blocklist_free(&blocklist);
}
module_exit(blocklist_set_exit);

MODULE_DESCRIPTION("A blocklist for fastcopy's workloads");
MODULE_LICENSE("GPL");
