#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Debian's iptables with --algo fastcopy on the stock kernel; skbs, scatterlists
# and the network sample.
# ci:
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

tools/setup iptables
copy_programs /usr/sbin/xtables-nft-multi /usr/lib/*/xtables/libxt_{standard,string}.so
ln -s xtables-nft-multi "$SCRATCH/usr/sbin/iptables"

VM_ROOT=$SCRATCH VM_FILES=tests/guest/datagram.c \
	VM_STOCK_MODULES='crc32c_generic nf_tables nft_compat xt_string ts_kmp ts_bm ipip' \
	guest 'network blocklist' --flavor stock --module tests/network --module samples/net
