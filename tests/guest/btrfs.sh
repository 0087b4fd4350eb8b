# SPDX-License-Identifier: GPL-2.0-only
# Churn an empty btrfs on /dev/vda, and verify it from the disk.

steps=24000

modprobe -a crc32c_generic libcrc32c xor raid6_pq
insmod fastcopy.ko
insmod btrfs.ko
expect_equal "btrfs uses fastcopy" "$(ls /sys/module/fastcopy/holders)" btrfs

mount -t btrfs -o compress=lzo /dev/vda /mnt
(cd /mnt && ~/churn run $steps)
umount /mnt

mount -t btrfs -o ro /dev/vda /mnt
result=$(cd /mnt && ~/churn verify $steps)
umount /mnt
expect_no_match "btrfs has no complaint" "$(dmesg)" 'BTRFS:? (warning|error|critical)'
echo "summary: $result"
