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

echo "$2" | xargs modprobe -a
"run_$1"
uname -r >/out/release
