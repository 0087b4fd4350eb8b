# SPDX-License-Identifier: GPL-2.0-only
# The modules that DKMS installed, found as on a user's machine.

rm ./*.ko
mkdir -p /lib/modules
mount --bind /installed /lib/modules

modprobe fastcopy_sample match=disk
expect_equal "the sample pulls in fastcopy" "$(ls /sys/module/fastcopy/holders)" fastcopy_sample
expect_match "results prints" "$(cat "$DEBUGFS/results")" '[Gg]eomean'
