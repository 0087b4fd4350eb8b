# SPDX-License-Identifier: GPL-2.0-only
# Modules that embed fastcopy load together, without fastcopy.ko and beside it.

embedders()
{
	insmod copier.ko
	insmod everything.ko
	insmod embedded_sample.ko match=disk
	. ./sample.sh
}

embedders
expect_equal "no parameters" "$(ls /sys/module/everything/parameters 2>/dev/null)" ''
expect_no_match "no debugfs files" "$(ls /sys/kernel/debug)" 'fastcopy|copier|everything'
insmod fastcopy.ko
rmmod copier everything fastcopy_sample
embedders
expect_equal "none of them holds fastcopy.ko" "$(ls /sys/module/fastcopy/holders)" ''
rmmod copier fastcopy_sample

insmod fastcopy_sample.ko match=disk
expect_equal "the same source, built against it" "$(ls /sys/module/fastcopy/holders)" fastcopy_sample
. ./sample.sh

if uname -rm | grep -q '^5\.10\..* x86_64'; then
	new_log >/dev/null
	insmod copier.ko lax=1
	expect_match "no vectors if the kernel cannot tell of a section" "$(new_log)" irq_fpu_usable
fi
