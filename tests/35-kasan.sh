#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# KASAN reports a caller's overflow through every routine, and no call that fits.
#
# ci: x86_64
# matrix: x86_64
# matrix: arm64
. "$(dirname "$0")/lib/test.sh"

VM_APPEND=kasan_multi_shot VM_EXPECT='BUG: KASAN: slab-out-of-bounds' VM_LOG=$SCRATCH/log \
	VM_OUT=$SCRATCH tools/vm --arch "$1" --flavor debug --module tests/modules \
	'insmod fastcopy.ko && insmod overflow.ko && cp pointers.ko /out'

# Each call, followed by whether it was reported.
calls=$(awk '/ overflow: (good|bad) / { if (call) print call, seen; sub(/.* overflow: /, "")
		call = $0; seen = "quiet" }
	/BUG: KASAN/ { seen = "reported" }
	END { print call, seen }' "$SCRATCH/log")
expect_no_match "no call that fits is reported" "$calls" '^good .* reported$'
expect_no_match "every overflow is" "$calls" '^bad .* quiet$'
expect_equal "every routine that touches data was tried" \
	"$(grep ^bad <<<"$calls" | grep -oP 'fastcopy_\K\w+(?=\)?\()' | sort -u)" \
	"$("$(cross_prefix "$1")nm" -u "$SCRATCH/pointers.ko" | sed -n '/iter_skip/d; s/.* fastcopy_//p' | sort)"
summary "$(grep -c ^bad <<<"$calls") overflows reported"
