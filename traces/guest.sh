# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=dash
# The guest's half of traces/record: guest.sh WORKLOAD 'STOCK_MODULE...'
set -eu

echo "$2" | xargs modprobe -a
case $1 in
btrfs)
	insmod btrfs.ko
	mount -t btrfs -o compress=lzo /dev/vda /mnt
	(cd /mnt && ~/churn run 3000)
	umount /mnt
	mount -t btrfs -o ro /dev/vda /mnt
	(cd /mnt && ~/churn verify 3000)
	umount /mnt
	;;
network)
	insmod sctp.ko
	insmod tls.ko
	ip link set lo up
	./traffic
	;;
zram)
	insmod lz4_compress.ko
	insmod zram.ko
	echo 64M >/sys/block/zram0/disksize
	dd if=pages of=/dev/zram0 bs=64k oflag=direct status=none
	dd if=/dev/zram0 bs=64k iflag=direct status=none | cmp - pages
	;;
esac
uname -r >/out/release
