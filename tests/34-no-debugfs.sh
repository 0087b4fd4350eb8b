#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The module works when the kernel refuses every debugfs file.
. "$(dirname "$0")/lib/test.sh"

VM_APPEND=debugfs=off tools/vm --module tests/modules '
	! grep debugfs /proc/filesystems && insmod fastcopy.ko && insmod pointers.ko &&
	rmmod pointers fastcopy'
