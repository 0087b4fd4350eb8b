# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=dash
# The guest's half of traces/record: guest.sh WORKLOAD 'STOCK_MODULE...'
set -eu

run_btrfs()
{
	insmod btrfs.ko
	mount -t btrfs -o compress=lzo /dev/vda /mnt
	(cd /mnt && ~/churn run 3000)
	umount /mnt
	mount -t btrfs -o ro /dev/vda /mnt
	(cd /mnt && ~/churn verify 3000)
	umount /mnt
}

run_network()
{
	insmod sctp.ko
	insmod tls.ko
	ip link set lo up
	./traffic
}

tracing=/sys/kernel/tracing
mount -t tracefs tracefs $tracing
echo "$2" | xargs modprobe -a
insmod fastcopy.ko
echo 262144 >$tracing/buffer_size_kb
echo 0 >$tracing/options/context-info
echo 1 >$tracing/events/fastcopy/enable
"run_$1"
echo 0 >$tracing/tracing_on

if grep '^overrun: [1-9]' "$tracing"/per_cpu/*/stats; then
	echo "the trace buffer was too small"
	exit 1
fi
uname -r >/out/release
gzip -1 <$tracing/trace >/out/trace.gz
