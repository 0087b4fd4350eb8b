# SPDX-License-Identifier: GPL-2.0-only
# Other modules call fastcopy, directly and through the drop-in.

expect_failure "a drop-in module needs fastcopy" 'unknown symbol' insmod dropin.ko
insmod fastcopy.ko
insmod dropin.ko
ok "redirected calls give the right answers"
if [ -e /sys/kernel/btf/vmlinux ]; then
	expect_match "it has BTF, as a user's build does" "$(ls /sys/kernel/btf)" '^dropin$'
fi

insmod fastcopy_sample.ko match=disk
