# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=dash
# The guest's half of traces/record: guest.sh WORKLOAD 'STOCK_MODULE...'
set -eu

echo "$2" | xargs modprobe -a
if [ "$1" = btrfs ]; then
	insmod btrfs.ko
	mount -t btrfs -o compress=lzo /dev/vda /mnt
	(cd /mnt && ~/churn run 3000)
	umount /mnt
	mount -t btrfs -o ro /dev/vda /mnt
	(cd /mnt && ~/churn verify 3000)
	umount /mnt
else
	insmod sctp.ko
	insmod tls.ko
	ip link set lo up
	./traffic
fi
uname -r >/out/release
