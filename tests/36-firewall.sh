#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Debian's netfilter-persistent, with saved rules that name fastcopy, on a kernel
# that lacks the module and then has it; and fastcopy's removal.
# ci:
. "$(dirname "$0")/lib/test.sh"
. tools/lib/apt.sh

# Only unpacked: installed, they would load rules into the host's kernel.
persistent_fill()
{
	apt_unpack bookworm "$HOST_ARCH" "$1" netfilter-persistent iptables-persistent
}

tools/setup iptables
cached "$CACHE/netfilter-persistent" persistent_fill
cp -r "$CACHE"/netfilter-persistent/{etc,usr} "$SCRATCH"
make -s install DESTDIR="$SCRATCH"
rm -r "$SCRATCH/usr/src"

copy_programs /usr/sbin/xtables-{nft,legacy}-multi /usr/lib/*/xtables/libxt_{comment,standard,string}.so
for name in ip{,6}tables{,-restore,-save}; do
	ln -s xtables-nft-multi "$SCRATCH/usr/sbin/$name"
done
for name in iptables-legacy{,-restore,-save}; do
	ln -s xtables-legacy-multi "$SCRATCH/usr/sbin/$name"
done
# BusyBox would run its own run-parts, which has no -v, whatever the PATH says.
install -D "$(command -v run-parts)" "$SCRATCH/opt/run-parts"
sed -i 's,run-parts,/opt/&,' "$SCRATCH/usr/sbin/netfilter-persistent"
echo 'root:x:0:0::/root:/bin/sh' >"$SCRATCH/etc/passwd"

VM_ROOT=$SCRATCH \
	VM_STOCK_MODULES='crc32c_generic nf_tables nft_compat iptable_filter xt_comment xt_string ts_kmp' \
	guest firewall --flavor stock
