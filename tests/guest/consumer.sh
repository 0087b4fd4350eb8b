# SPDX-License-Identifier: GPL-2.0-only
# A module from another folder gets right answers from every export.

cp fastcopy*.ko pointers.ko /out
insmod fastcopy.ko
insmod pointers.ko
expect_failure "in use, it stays loaded" 'unload' rmmod fastcopy
rmmod pointers fastcopy
