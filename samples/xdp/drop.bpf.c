// SPDX-License-Identifier: GPL-2.0-only
/*
 * For XDP or tc: drops packets that hold any needle of slot 0, and counts them by the
 * needle's value in the map "hits". fastcopy's docs/bpf.md shows how to build and attach it.
 */

#include <linux/bpf.h>
#include <linux/pkt_cls.h>
#include <bpf/bpf_helpers.h>
#include <fastcopy/bpf.h>

#define SLOT	0

/* Once it is full, packets are still dropped, but new values are not counted. */
struct {
	__uint(type, BPF_MAP_TYPE_HASH);
	__uint(max_entries, 65536);
	__type(key, __u32);
	__type(value, __u64);
} hits SEC(".maps");

static void count_hit(__u32 value)
{
	__u64 zero = 0, *count = bpf_map_lookup_elem(&hits, &value);

	if (!count) {
		bpf_map_update_elem(&hits, &value, &zero, BPF_NOEXIST);
		count = bpf_map_lookup_elem(&hits, &value);
	}
	if (count)
		__sync_fetch_and_add(count, 1);
}

/* In both programs an error drops the packet too, as it was not searched. */
SEC("xdp.frags")
int drop_xdp(struct xdp_md *ctx)
{
	struct bpf_fastcopy_match match = { .to = bpf_xdp_get_buff_len(ctx) };
	int found = bpf_fastcopy_find_xdp(ctx, SLOT, &match);

	if (found > 0)
		count_hit(match.value);
	return found ? XDP_DROP : XDP_PASS;
}

SEC("tc")
int drop_tc(struct __sk_buff *ctx)
{
	struct bpf_fastcopy_match match = { .to = ctx->len };
	int found = bpf_fastcopy_find_skb(ctx, SLOT, &match);

	if (found > 0)
		count_hit(match.value);
	return found ? TC_ACT_SHOT : TC_ACT_UNSPEC;
}

char LICENSE[] SEC("license") = "GPL";
