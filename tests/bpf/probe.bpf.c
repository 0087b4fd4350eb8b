// SPDX-License-Identifier: GPL-2.0-only
/* Programs that show what the kfuncs return, and what packets they are given. */

#include <linux/bpf.h>
#include <linux/pkt_cls.h>
#include <fastcopy/bpf.h>

/* The start of a test's packet. @slot becomes the result. */
struct call {
	__u32 slot;
	struct bpf_fastcopy_match match;
};

#define WITHOUT_MATCH	99

#ifndef FORGED
SEC("xdp")
int call_xdp(struct xdp_md *ctx)
{
	struct call call = {};

	bpf_xdp_load_bytes(ctx, 0, &call, sizeof(call));
	call.slot = call.slot == WITHOUT_MATCH ? bpf_fastcopy_find_xdp(ctx, 0, NULL) :
						 bpf_fastcopy_find_xdp(ctx, call.slot, &call.match);
	bpf_xdp_store_bytes(ctx, 0, &call, sizeof(call));
	return XDP_PASS;
}

SEC("tc")
int call_tc(struct __sk_buff *ctx)
{
	struct call call = {};

	bpf_skb_load_bytes(ctx, 0, &call, sizeof(call));
	call.slot = call.slot == WITHOUT_MATCH ? bpf_fastcopy_find_skb(ctx, 0, NULL) :
						 bpf_fastcopy_find_skb(ctx, call.slot, &call.match);
	bpf_skb_store_bytes(ctx, 0, &call, sizeof(call), 0);
	return TC_ACT_OK;
}

/* These two drop exactly the packets that are in fragments. */
SEC("xdp.frags")
int linear_xdp(struct xdp_md *ctx)
{
	return ctx->data_end - ctx->data < bpf_xdp_get_buff_len(ctx) ? XDP_DROP : XDP_PASS;
}

SEC("classifier")
int linear_tc(struct __sk_buff *ctx)
{
	return ctx->data_end - ctx->data < ctx->len ? TC_ACT_SHOT : TC_ACT_OK;
}
#else
/* To the verifier, the context of another kind of program is a plain structure. */
SEC("tc")
int forge(struct __sk_buff *ctx)
{
	struct bpf_fastcopy_match match = {};
	struct xdp_md forged = {};

	return bpf_fastcopy_find_xdp(&forged, 0, &match);
}
#endif

char LICENSE[] SEC("license") = "GPL";
