/* SPDX-License-Identifier: GPL-2.0-only */
/* The kfuncs of fastcopy_bpf.ko. A BPF program includes this, and no other header of fastcopy. */
#ifndef _FASTCOPY_BPF_H
#define _FASTCOPY_BPF_H

/* A program that uses vmlinux.h has these types, and cannot include the kernel's headers. */
#ifndef __VMLINUX_H__
#include <linux/types.h>
#endif

#ifdef __bpf__
#include <bpf/bpf_helpers.h>
#define __FASTCOPY_KFUNC	__ksym
#else
#define __FASTCOPY_KFUNC
#endif

#define BPF_FASTCOPY_SLOTS	64

struct __sk_buff;
struct xdp_md;

/**
 * struct bpf_fastcopy_match - the range to search, and then where the match is
 * @from: the offset of the first byte, from the start of the packet
 * @to: the offset just past the last
 * @value: receives the value of the needle that was found
 */
struct bpf_fastcopy_match {
	__u32 from, to, value;
};

/**
 * bpf_fastcopy_find_xdp() - find any needle of a slot in a packet, fragments included
 * @ctx: the context of an XDP program
 * @slot: the slot's number
 * @match: gives the range, and receives the match that ends first, the longest if
 *	several do. It is unchanged if there is none.
 *
 * Return: 1 for a match, or 0 for none. Otherwise the range was not searched: -ENOENT
 * if the slot was never loaded, or -EINVAL if the range is not within the packet.
 */
int bpf_fastcopy_find_xdp(struct xdp_md *ctx, __u32 slot,
			  struct bpf_fastcopy_match *match) __FASTCOPY_KFUNC;

/**
 * bpf_fastcopy_find_skb() - the same for tc
 * @ctx: the context of a tc classifier
 * @slot: the slot's number
 * @match: as for bpf_fastcopy_find_xdp()
 *
 * Return: as for bpf_fastcopy_find_xdp(); or, if there is no match before them, -EFAULT
 * at fragments that the CPU cannot read, or -EMSGSIZE at frag lists that nest too deeply.
 */
int bpf_fastcopy_find_skb(struct __sk_buff *ctx, __u32 slot,
			  struct bpf_fastcopy_match *match) __FASTCOPY_KFUNC;

#endif /* _FASTCOPY_BPF_H */
