#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The KUnit suites. Arguments: KERNEL FLAVOR ARCH [CPU]
#
# test: 6.12 test x86_64
# test: 6.12 test arm64
# test: 6.12 debug x86_64
#
# matrix: 6.1 test x86_64
# matrix: 6.1 test arm64
# matrix: 6.12 test x86_64
# matrix: 6.12 test arm64
# matrix: 6.12 debug x86_64
# matrix: 6.12 debug arm64
# matrix: latest clang x86_64
# matrix: latest clang arm64
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
choose_guest "$@"

# A failing suite does not fail insmod, so the verdict comes from the log.
VM_LOG=$SCRATCH/console tools/vm "${GUEST[@]}" \
	'insmod fastcopy.ko && insmod fastcopy_kunit.ko && rmmod fastcopy_kunit fastcopy'

# kunit.py wants each line without its time, and stops at the boot's empty plan.
linux=$(tools/lib/kernel-path source 6.12)
sed -E -e '1,/tools\/vm: started/d' -e 's/^(\[[^]]*\])+ //' "$SCRATCH/console" >"$SCRATCH/ktap"
python3 -B "$linux/tools/testing/kunit/kunit.py" parse "$SCRATCH/ktap" |
	sed -E 's/^\[[0-9:]+\] //' | tee "$SCRATCH/parsed" || {
	grep -B 8 'not ok' "$SCRATCH/ktap" | sed -n 1,30p
	fail "a KUnit case failed"
}

totals=$(sed -n 's/^Testing complete\. Ran //p' "$SCRATCH/parsed")
expect_match "cases ran" "$totals" 'passed: [1-9]'
expect_no_match "none failed" "$totals" 'failed|crashed|errors'
summary "$totals"
