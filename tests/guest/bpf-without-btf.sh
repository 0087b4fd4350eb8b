# SPDX-License-Identifier: GPL-2.0-only
# Debian's headers for 6.1 cannot give a module BTF.

insmod fastcopy.ko
expect_refusal "the load says why" 'fastcopy_bpf: built without BTF' fastcopy_bpf.ko
expect_match "fastcopy.ko works" "$(info tier)" .
rmmod fastcopy
