# SPDX-License-Identifier: GPL-2.0-only
# Other modules call fastcopy, directly and through the drop-in.

expect_failure "a drop-in module needs fastcopy" 'unknown symbol' insmod dropin.ko
insmod fastcopy.ko
insmod dropin.ko
ok "redirected calls give the right answers"

insmod fastcopy_sample.ko match=disk
