// SPDX-License-Identifier: GPL-2.0-only
/* fastcopy_bpf.ko: sets for XDP and tc programs, through two kfuncs. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/bpf.h>
#include <linux/btf.h>
#include <linux/btf_ids.h>
#include <linux/module.h>
#include <linux/proc_fs.h>
#include <fastcopy/bpf.h>
#include <fastcopy/skb.h>
#include <fastcopy/xdp.h>

#include "compat.h"
#include "slots.h"

/* These came in Linux 6.3 and 6.9. */
#ifndef __bpf_kfunc
#define __bpf_kfunc		__used noinline
#endif
#ifndef BTF_KFUNCS_START
#define BTF_KFUNCS_START(name)	BTF_SET8_START(name)
#define BTF_KFUNCS_END(name)	BTF_SET8_END(name)
#endif

static int find_in_list(struct fastcopy_iter *iter, const struct fcpy_list *list,
			struct bpf_fastcopy_match *match)
{
	/* The structure may lie in a map, which another CPU can change after the check. */
	u32 from = READ_ONCE(match->from), to = READ_ONCE(match->to);
	struct fastcopy_set_stream stream;
	struct fastcopy_match found;
	int ret;

	if (from > to || to > fastcopy_iter_left(iter))
		return -EINVAL;
	if (!list->set)
		return 0;

	fastcopy_set_stream_init(&stream, list->set);
	ret = fastcopy_iter_skip(iter, from) ?: fastcopy_iter_find_set(iter, &stream, to - from, &found);
	if (ret > 0) {
		match->from = from + found.start;
		match->to = from + found.end;
		match->value = list->values[found.needle];
	}
	return ret;
}

static int find_in_slot(struct fastcopy_iter *iter, u32 slot, struct bpf_fastcopy_match *match)
{
	const struct fcpy_list *list;
	int ret;

	/* The verifier lets a program pass NULL. */
	if (!match)
		return -EINVAL;
	rcu_read_lock();
	list = fcpy_slot(slot);
	ret = list ? find_in_list(iter, list, match) : -ENOENT;
	rcu_read_unlock();
	return ret;
}

__bpf_kfunc int bpf_fastcopy_find_xdp(struct xdp_md *ctx, __u32 slot,
				      struct bpf_fastcopy_match *match)
{
	struct fastcopy_iter iter __uninitialized;

	fastcopy_iter_init_xdp(&iter, (const struct xdp_buff *)ctx);
	return find_in_slot(&iter, slot, match);
}

__bpf_kfunc int bpf_fastcopy_find_skb(struct __sk_buff *ctx, __u32 slot,
				      struct bpf_fastcopy_match *match)
{
	struct fastcopy_iter iter __uninitialized;

	fastcopy_iter_init_skb(&iter, (const struct sk_buff *)ctx);
	return find_in_slot(&iter, slot, match);
}

/*
 * Each kind of program gets only its own kfunc. The other's context would be a plain
 * structure to the verifier, and the program could make one up, pointers and all.
 */
BTF_KFUNCS_START(fcpy_xdp_ids)
BTF_ID_FLAGS(func, bpf_fastcopy_find_xdp)
BTF_KFUNCS_END(fcpy_xdp_ids)

BTF_KFUNCS_START(fcpy_tc_ids)
BTF_ID_FLAGS(func, bpf_fastcopy_find_skb)
BTF_KFUNCS_END(fcpy_tc_ids)

static const struct btf_kfunc_id_set xdp_kfuncs = { .owner = THIS_MODULE, .set = &fcpy_xdp_ids };
static const struct btf_kfunc_id_set tc_kfuncs = { .owner = THIS_MODULE, .set = &fcpy_tc_ids };

/* A program that calls a kfunc holds a reference to the module, so none outlives it. */
static int __init fastcopy_bpf_init(void)
{
	int err;

	/* Registering would succeed, and then every program would fail to load. */
	if (!THIS_MODULE->btf_data_size) {
		pr_err("built without BTF, which kfuncs need: the kernel's headers must have vmlinux, and pahole be installed\n");
		return -EOPNOTSUPP;
	}
	err = register_btf_kfunc_id_set(BPF_PROG_TYPE_XDP, &xdp_kfuncs) ?:
	      register_btf_kfunc_id_set(BPF_PROG_TYPE_SCHED_CLS, &tc_kfuncs);
	if (err) {
		pr_err("cannot register the kfuncs: %pe\n", ERR_PTR(err));
		return err;
	}
	if (!proc_create_single(KBUILD_MODNAME, 0400, NULL, fcpy_slots_show) && IS_ENABLED(CONFIG_PROC_FS))
		return -ENOMEM;
	return 0;
}
module_init(fastcopy_bpf_init);

static void __exit fastcopy_bpf_exit(void)
{
	remove_proc_entry(KBUILD_MODNAME, NULL);
}
module_exit(fastcopy_bpf_exit);

MODULE_DESCRIPTION("fastcopy's sets for XDP and tc programs");
MODULE_LICENSE("GPL");
