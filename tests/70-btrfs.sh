#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Debian's btrfs, rebuilt as a drop-in module, keeps every byte.
# matrix:
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

tools/setup btrfs
module=$(tools/lib/dropin-module fs/btrfs)
symbols=$(imports "$module")
for name in memcpy memmove memset memcmp memchr_inv; do
	expect_match "btrfs calls fastcopy_$name" "$symbols" "\bfastcopy_$name\b"
done
expect_no_match "and none of the kernel's" "$symbols" "$KERNEL_ROUTINE"

truncate -s 1G "$SCRATCH/disk"
mkfs.btrfs -q "$SCRATCH/disk"
VM_DISK=$SCRATCH/disk VM_FILES="$module tests/consumer/churn.c" \
	VM_STOCK_MODULES='crc32c_generic libcrc32c xor raid6_pq' guest btrfs --flavor stock
btrfs check --readonly --check-data-csum "$SCRATCH/disk"
