# SPDX-License-Identifier: GPL-2.0-only
# The modules that DKMS installed, found as on a user's machine.

rm ./*.ko
mkdir -p /lib/modules
mount --bind /installed /lib/modules

modprobe fastcopy_sample match=disk
expect_equal "the sample pulls in fastcopy" "$(ls /sys/module/fastcopy/holders)" fastcopy_sample
# DKMS strips and signs a module, which must leave its BTF. The headers of 6.1 give it none.
case $(uname -r) in
6.1.*) ;;
*) modprobe fastcopy_bpf || fail "$(dmesg | tail -n 1)"; rmmod fastcopy_bpf ;;
esac
expect_match "results prints" "$(cat "$DEBUGFS/results")" '[Gg]eomean'
